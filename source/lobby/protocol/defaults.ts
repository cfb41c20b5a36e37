import type { PlayerConfig } from '../../core/game/config.ts';
import type { BotId } from '../../core/game/rivals.ts';
import { clamp } from '../../core/lists.ts';
import { boardOf, checkOptions, initialOptions, type Options, withBoard } from '../../core/options.ts';
import { type AnyGame, findGame } from '../../games/catalog.ts';
import { checkName, checkPlayerCount, isDefaultName, newPerson, REGULARS, withBots } from '../../match/players.ts';
import { type GameChoice, seatRangeOf } from '../../match/teams.ts';
import type { Settings } from '../../storage/settings.ts';
import type { GameRequest } from './commands.ts';

const DEFAULT_BOTS = 2;

/** Returns the rivals that the menus seat people against by default, which in teams are as many as are missing. */
export function defaultBots(choice: GameChoice, people: number = 1): BotId[] {
  const { min, max } = seatRangeOf(choice);
  return REGULARS.slice(0, clamp(DEFAULT_BOTS, min - people, max - people));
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

/** Returns the settings with a rule set's players and options remembered, as the latest set-up. */
export function withSetup(settings: Settings, { id }: AnyGame, setup: Settings['setups'][string]): Settings {
  const others = Object.entries(settings.setups).filter(([other]) => other !== id);
  return { ...settings, setups: Object.fromEntries([...others, [id, setup]]) };
}

/** Returns the options with which a rule set was last set up, or else its defaults. */
export function rememberedOptions(game: AnyGame, { setups }: Settings): Options {
  const options = checkOptions(game.options, setups[game.id]?.options ?? {});
  return options.ok ? options.value : initialOptions(game);
}

/**
 * Returns the players with which a rule set was last set up, or else another of its family. If they are too few or too
 * many, the same people get the default bots, and if that cannot be done either, the player alone gets them.
 */
export function defaultPlayers(choice: GameChoice, settings: Settings): readonly PlayerConfig[] {
  const { max } = seatRangeOf(choice);
  const sibling = Object.entries(settings.setups).findLast(
    ([id, { players }]) => players.length > 1 && findGame(id)?.subcommand === choice.game.subcommand,
  );
  const last = max > 1 ? ((settings.setups[choice.game.id] ?? sibling?.[1])?.players ?? []) : [];
  if (checkPlayerCount(choice, last.length).ok) return last;
  const people = last.filter(({ bot }) => bot === null);
  const kept = people.length > 0 && people.length <= max ? people : [defaultPerson(settings)];
  return withBots(kept, defaultBots(choice, kept.length));
}

/** Returns the request for a new game with the remembered players and board, in a random order of play. */
export function defaultRequest(choice: GameChoice, settings: Settings): GameRequest {
  const { game, options } = choice;
  return {
    gameId: game.id,
    players: defaultPlayers(choice, settings),
    options: withBoard(game, options, boardOf(game, rememberedOptions(game, settings))),
    isShuffled: true,
  };
}
