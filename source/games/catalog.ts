import type { Game } from '../core/game.ts';
import { monopolyClassic, monopolyQuick } from './monopoly/game.ts';
import { unoClassic } from './uno/classic/game.ts';
import { unoStack } from './uno/stack/game.ts';

const GAMES = [monopolyQuick, unoStack, monopolyClassic, unoClassic] as const;

/** A view of any game. Its `kind` tells which. */
export type AnyView = ReturnType<(typeof GAMES)[number]['view']>;

/** The events of the game that a view is of. */
export type EventOf<View> = Parameters<Extract<(typeof GAMES)[number], { view(...args: never): View }>['narrate']>[0];

/** An event of any game. */
export type AnyEvent = EventOf<AnyView>;

/** Any game, to code that only hands its states and actions back to it. */
export type AnyGame = Game<unknown, AnyView, unknown, AnyEvent>;

/** Every rule set, in menu order. The first for each command is its default. */
export const CATALOG: readonly AnyGame[] = GAMES;

/** The rule set with this id, if this version has it. */
export function findGame(id: string): AnyGame | undefined {
  return CATALOG.find((game) => game.id === id);
}

/** The rule set with an id that the caller knows to exist, such as a snapshot's. */
export function gameById(id: string): AnyGame {
  const game = findGame(id);
  if (game === undefined) throw new RangeError(`No game ${id}`);
  return game;
}
