import type { PlayerConfig } from '../core/game.ts';
import { checkOptions, type Options } from '../core/options.ts';
import type { AnyGame } from '../games/catalog.ts';
import { isDefaultName, newBot, newPerson, seatsRefusal } from '../match/players.ts';
import type { Settings } from '../storage/settings.ts';
import type { Wish } from './local-play.ts';

const USUAL_BOTS = 2;

/** A game's options when none are given. */
export function initialOptions(game: AnyGame): Options {
  return Object.fromEntries(game.options.map(({ flag, initial }) => [flag, initial]));
}

/** A person, and as many `normal` bots as make a good game. */
export function againstBots(game: AnyGame, person: PlayerConfig): PlayerConfig[] {
  const players = [person];
  while (players.length < Math.min(1 + USUAL_BOTS, game.seats.max)) players.push(newBot('normal', players));
  return players;
}

/** The first person in any remembered game who has given a name, or else a stand-in. */
export function usualPerson({ setups }: Settings): PlayerConfig {
  const people = Object.values(setups).flatMap(({ players }) => players);
  return people.find(({ name, bot }) => bot === null && !isDefaultName(name)) ?? newPerson([]);
}

/** The game as it was last set up, or else against bots with the usual options. */
export function usualWish(game: AnyGame, settings: Settings): Wish {
  const last = settings.setups[game.id];
  const options = checkOptions(game.options, last?.options ?? {});
  const isUsable = last !== undefined && game.seats.max > 1 && seatsRefusal(game, last.players.length) === null;
  return {
    game,
    players: isUsable ? last.players : againstBots(game, usualPerson(settings)),
    options: options.ok ? options.value : initialOptions(game),
  };
}
