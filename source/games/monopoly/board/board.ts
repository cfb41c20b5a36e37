import * as v from 'valibot';
import { StoredCount, StoredText } from '../../../core/stored.ts';
import { type Card, StoredCard } from '../model/card.ts';
import type { Deck } from '../model/effects.ts';
import { StoredCurrency } from '../model/money.ts';
import { MAX_SQUARES, MIN_SQUARES, type Rules, SHORT_GAME } from '../rules/rule-sets.ts';
import type { Square } from '../squares/square.ts';
import { scaleOf } from './parsing/amounts.ts';
import { buildSquares, StoredSquare } from './square-data.ts';

/** The extra starting cash in a game with the speed die, on a board with amounts like the standard board's. */
const SPEED_DIE_CASH = 1000;

const Cards = v.array(StoredCard);

/** The schema of a parsed board. Journals store boards in this form, so that parser changes cannot affect them. */
export const StoredBoard = v.object({
  title: v.nullable(StoredText),
  money: v.object({ currency: StoredCurrency, salary: StoredCount, jailFine: StoredCount, freeParking: StoredCount }),
  cash: StoredCount,
  squares: v.pipe(v.array(StoredSquare), v.minLength(MIN_SQUARES), v.maxLength(MAX_SQUARES)),
  decks: v.object({ chance: Cards, community: Cards }),
  pieces: v.array(StoredText),
  notice: v.nullable(StoredText),
});

/** A parsed board as plain data, which can be stored or sent to a worker thread. */
export type MonopolyBoardData = v.InferOutput<typeof StoredBoard>;

/** A Monopoly board with its rules, squares, cards and pieces: everything that is fixed before a game starts. */
export interface Board {
  readonly title: string | null;
  /** The rules of play. Their currency, salary, jail fine and Free Parking payout are taken from this board. */
  readonly rules: Rules;
  /** Each player's starting cash, unless a game option overrides it. */
  readonly cash: number;
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly pieces: readonly string[];
}

/** Builds a playable board from its plain data and a rule set. */
export function buildBoard({ title, money, cash, squares, decks, pieces }: MonopolyBoardData, rules: Rules): Board {
  const housesPerHotel = rules.shortGame ? SHORT_GAME.housesPerHotel : undefined;
  const built = buildSquares(squares.map((data) => (data.kind === 'street' ? { ...data, housesPerHotel } : data)));
  const extra = rules.speedDie ? SPEED_DIE_CASH * scaleOf(money.salary, rules.salary) : 0;
  return { title, rules: { ...rules, ...money }, cash: cash + extra, squares: built, decks, pieces };
}

/**
 * Returns whether a board can be played. Its squares must form four equal sides, and every square that a player can be
 * sent to must exist. For example, a board with a "Go to Jail" card needs a Jail.
 */
export function isPlayable({ rules, squares, decks }: Pick<Board, 'rules' | 'squares' | 'decks'>): boolean {
  const has = (wanted: string): boolean => squares.some(({ role }) => role === wanted);
  return (
    squares.length % 4 === 0 &&
    (has('jail') || !(rules.doubles || has('go-to-jail'))) &&
    [...decks.chance, ...decks.community].every((card) => card.fitsBoard(squares))
  );
}
