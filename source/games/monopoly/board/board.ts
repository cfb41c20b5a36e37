import * as v from 'valibot';
import { StoredCount, StoredText } from '../../../core/stored.ts';
import { type Card, StoredCard } from '../model/card.ts';
import type { Deck } from '../model/effects.ts';
import { StoredCurrency } from '../model/money.ts';
import { MAX_SQUARES, MIN_SQUARES, type Rules } from '../rules/rules.ts';
import type { Square } from '../squares/square.ts';
import { buildSquares, StoredSquare } from '../squares/square-data.ts';

const Cards = v.array(StoredCard);

/** Validates a board as it was understood. Journals store this, so that they do not depend on how files are read. */
export const StoredBoard = v.object({
  title: v.nullable(StoredText),
  money: v.object({ currency: StoredCurrency, salary: StoredCount, jailFine: StoredCount, freeParking: StoredCount }),
  cash: StoredCount,
  squares: v.pipe(v.array(StoredSquare), v.minLength(MIN_SQUARES), v.maxLength(MAX_SQUARES)),
  decks: v.object({ chance: Cards, community: Cards }),
  pieces: v.array(StoredText),
  notice: v.nullable(StoredText),
});

/** A board as data that can be stored or sent to a thread. */
export type MonopolyBoardData = v.InferOutput<typeof StoredBoard>;

/** What is in the box before a game starts. */
export interface Board {
  readonly title: string | null;
  /** The rules that it is played by, with its own currency, salary and fine. */
  readonly rules: Rules;
  /** What each player starts with, unless an option says otherwise. */
  readonly cash: number;
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly pieces: readonly string[];
}

/** Builds a board for some rules. */
export function buildBoard({ title, money, cash, squares, decks, pieces }: MonopolyBoardData, rules: Rules): Board {
  return { title, rules: { ...rules, ...money }, cash, squares: buildSquares(squares), decks, pieces };
}

/** Whether a game can be played on some squares and cards: all that a player can be sent to is there. */
export function isPlayable({ rules, squares, decks }: Pick<Board, 'rules' | 'squares' | 'decks'>): boolean {
  const has = (wanted: string): boolean => squares.some(({ role }) => role === wanted);
  return (
    squares.length % 4 === 0 &&
    (has('jail') || !(rules.doubles || has('go-to-jail'))) &&
    [...decks.chance, ...decks.community].every((card) => card.fits(squares))
  );
}
