import type { Level, PlayerConfig } from '../../core/game/config.ts';
import { checkOptions, initialOptions } from '../../core/options.ts';
import type { AnyGame } from '../../games/catalog.ts';
import { checkName, checkPlayerCount, isDefaultName, newBot, newPerson } from '../../match/players.ts';
import type { Settings } from '../../storage/settings.ts';
import type { GameRequest } from './commands.ts';

const DEFAULT_BOTS = 2;

/** Returns the levels of the bots that one person plays against by default. */
export function defaultBots(game: AnyGame): Level[] {
  return Array<Level>(Math.min(DEFAULT_BOTS, game.seats.max - 1)).fill('normal');
}

/** Returns a list of players that consists of one person followed by the default bots. */
export function againstBots(game: AnyGame, person: PlayerConfig): PlayerConfig[] {
  const players = [person];
  for (const level of defaultBots(game)) players.push(newBot(level, players));
  return players;
}

/** Returns the name that the player has given, either when asked or in a remembered game set-up, or null if none. */
export function knownName({ name, setups }: Settings): string | null {
  const people = Object.values(setups).flatMap(({ players }) => players.filter(({ bot }) => bot === null));
  return (
    [name ?? [], people.map((person) => person.name).filter((other) => !isDefaultName(other))]
      .flat()
      .find((other) => checkName(other, []).ok) ?? null
  );
}

/** Returns the player at the keyboard, under a default name if they have not given one. */
export function defaultPerson(settings: Settings): PlayerConfig {
  const name = knownName(settings);
  return name === null ? newPerson([]) : { name, bot: null };
}

/** Returns the settings with the player renamed, also in each remembered game set-up where the new name is free. */
export function withName(settings: Settings, name: string): Settings {
  const old = defaultPerson(settings).name;
  const rename = (player: PlayerConfig, players: readonly PlayerConfig[]): PlayerConfig =>
    player.bot === null && player.name === old && checkName(name, players).ok ? { ...player, name } : player;
  const setups = Object.entries(settings.setups).map(
    ([id, { players, options }]): [string, Settings['setups'][string]] => [
      id,
      { players: players.map((player) => rename(player, players)), options },
    ],
  );
  return { ...settings, name, setups: Object.fromEntries(setups) };
}

/**
 * Returns the default settings for starting a new game. The players and options are the same as the last time that this
 * game was set up, or else the game's defaults. The turn order is random.
 */
export function defaultRequest(game: AnyGame, settings: Settings): GameRequest {
  const last = settings.setups[game.id];
  const options = checkOptions(game.options, last?.options ?? {});
  const isUsable = last !== undefined && game.seats.max > 1 && checkPlayerCount(game, last.players.length).ok;
  return {
    gameId: game.id,
    players: isUsable ? last.players : againstBots(game, defaultPerson(settings)),
    options: options.ok ? options.value : initialOptions(game),
    isShuffled: true,
  };
}
