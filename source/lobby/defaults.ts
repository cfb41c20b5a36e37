import type { Level, PlayerConfig } from '../core/game.ts';
import { checkOptions, initialOptions } from '../core/options.ts';
import type { AnyGame } from '../games/catalog.ts';
import { checkPlayerCount, isDefaultName, newBot, newPerson } from '../match/players.ts';
import type { Settings } from '../storage/settings.ts';
import type { GameRequest } from './client.ts';

const DEFAULT_BOTS = 2;

/** As many `normal` bots as make a good game for one person. */
export function defaultBots(game: AnyGame): Level[] {
  return Array<Level>(Math.min(DEFAULT_BOTS, game.seats.max - 1)).fill('normal');
}

/** A person, and the default bots. */
export function againstBots(game: AnyGame, person: PlayerConfig): PlayerConfig[] {
  const players = [person];
  for (const level of defaultBots(game)) players.push(newBot(level, players));
  return players;
}

/** The first person in any remembered game who has given a name, or else one with a default name. */
export function defaultPerson({ setups }: Settings): PlayerConfig {
  const people = Object.values(setups).flatMap(({ players }) => players);
  return people.find(({ name, bot }) => bot === null && !isDefaultName(name)) ?? newPerson([]);
}

/** The game as it was last set up, or else against bots with the default options. */
export function defaultRequest(game: AnyGame, settings: Settings): GameRequest {
  const last = settings.setups[game.id];
  const options = checkOptions(game.options, last?.options ?? {});
  const isUsable = last !== undefined && game.seats.max > 1 && checkPlayerCount(game, last.players.length).ok;
  return {
    gameId: game.id,
    players: isUsable ? last.players : againstBots(game, defaultPerson(settings)),
    options: options.ok ? options.value : initialOptions(game),
  };
}
