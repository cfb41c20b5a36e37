import type { Game, GameEvent } from '../core/game.ts';
import { monopolyClassic, monopolyQuick } from './monopoly/game.ts';
import { unoClassic } from './uno/classic/game.ts';
import { unoStack } from './uno/stack/game.ts';

const GAMES = [monopolyQuick, unoStack, monopolyClassic, unoClassic] as const;

/** A view of any game. Its `kind` tells which. */
export type AnyView = ReturnType<(typeof GAMES)[number]['view']>;

/** Any game, to code that only hands its states and actions back to it. */
export type AnyGame = Game<unknown, AnyView, unknown, GameEvent>;

/** Every rule set, in menu order. The first for each command is its default. */
export const CATALOG: readonly AnyGame[] = GAMES;

/** The rule set with this key, if this version has it. */
export function gameById(id: string): AnyGame | undefined {
  return CATALOG.find((game) => game.id === id);
}
