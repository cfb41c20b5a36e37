import type { Game } from '../core/game/game.ts';
import { monopolyClassic, monopolyQuick } from './monopoly/game.ts';
import { unoClassic, unoFlip, unoNoMercy } from './uno/classic/game.ts';
import { unoStack } from './uno/stack/game.ts';

const GAMES = [monopolyQuick, unoStack, monopolyClassic, unoClassic, unoFlip, unoNoMercy] as const;

/** The id of a supported game. The per-game registries of move advice and of screens need an entry for each id. */
export type GameId = (typeof GAMES)[number]['id'];

/** The type of the game definition with the given id, used to infer that game's state, view, action and event types. */
export type GameOf<Id extends GameId> = Extract<(typeof GAMES)[number], { id: Id }>;

/** The type of a game's view: the part of its state that one player or spectator may see. */
export type ViewOf<Id extends GameId> = ReturnType<GameOf<Id>['rules']['view']>;

/** What one player or spectator may see of a game's state, for any of the supported games. */
export type AnyView = ViewOf<GameId>;

/** Given the type of a player's view of some game, the type of that game's events. */
export type EventOf<View> = Parameters<
  Extract<(typeof GAMES)[number], { rules: { view(...args: never): View } }>['text']['narrate']
>[0];

/** Something that happened in any of the supported games, such as a dice roll or a card being played. */
export type AnyEvent = EventOf<AnyView>;

/** The definition of any game, with opaque states and actions that callers can only pass back to that definition. */
export type AnyGame = Game<unknown, AnyView, unknown, AnyEvent, GameId>;

/** Every game, in menu order. A CLI subcommand such as `uno` defaults to the first of its variants listed here. */
export const CATALOG: readonly AnyGame[] = GAMES;

/** Returns the game with an id, or undefined if this release has no such game. */
export function findGame(id: string): AnyGame | undefined {
  return CATALOG.find((game) => game.id === id);
}

/** Returns the game definition for a trusted id, such as one from a snapshot. Throws if the id is unknown. */
export function gameById(id: string): AnyGame {
  const game = findGame(id);
  if (game === undefined) throw new RangeError(`No game ${id}`);
  return game;
}
