import type { Game } from '../core/game/game.ts';
import { monopolyClassic, monopolyQuick } from './monopoly/game.ts';
import { unoClassic } from './uno/classic/game.ts';
import { unoStack } from './uno/stack/game.ts';

const GAMES = [monopolyQuick, unoStack, monopolyClassic, unoClassic] as const;

/** The id of a game in the catalog. The catalogs of advisors and of screens must have an entry for each id. */
export type GameId = (typeof GAMES)[number]['id'];

/** The type of the game that has an id, from which its types of state, view, action and event can be inferred. */
export type GameOf<Id extends GameId> = Extract<(typeof GAMES)[number], { id: Id }>;

/** The type of a game's views. */
export type ViewOf<Id extends GameId> = ReturnType<GameOf<Id>['rules']['view']>;

/** A view of any game. */
export type AnyView = ViewOf<GameId>;

/** The type of the events of the game that a view belongs to. */
export type EventOf<View> = Parameters<
  Extract<(typeof GAMES)[number], { rules: { view(...args: never): View } }>['text']['narrate']
>[0];

/** An event of any game. */
export type AnyEvent = EventOf<AnyView>;

/** Any game, for code that only passes the game's states and actions back to it. */
export type AnyGame = Game<unknown, AnyView, unknown, AnyEvent, GameId>;

/** Every game, in menu order. The first game of each subcommand is that subcommand's default. */
export const CATALOG: readonly AnyGame[] = GAMES;

/** Returns the game with an id, or undefined if this release has no such game. */
export function findGame(id: string): AnyGame | undefined {
  return CATALOG.find((game) => game.id === id);
}

/** Returns the game with an id that is known to exist, such as a snapshot's. Throws for any other id. */
export function gameById(id: string): AnyGame {
  const game = findGame(id);
  if (game === undefined) throw new RangeError(`No game ${id}`);
  return game;
}
