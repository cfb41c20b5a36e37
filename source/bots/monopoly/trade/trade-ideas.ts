// Generates the swaps of deeds that Monopoly bots consider offering. The cash price is worked out separately.

import { at, sum } from '../../../core/lists.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { portfolioOf } from '../../../games/monopoly/model/portfolio.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { RailroadSquare } from '../../../games/monopoly/squares/railroad-square.ts';
import { boardModelOf } from '../evaluator/board-model.ts';
import { cashOf, isInWholeSet, TARGET_HOUSES } from '../shared/position.ts';

/** The normal bot offers to buy deeds for cash alone only if it has this multiple of their list price. */
const CASH_TO_BUY = 4;

/**
 * From this round on, the normal bot also trades for colour sets that are split among three players. Otherwise, in some
 * games nobody would ever complete a set.
 */
const LATE_ROUND = 20;

/** How a set of deeds is divided between two seats that each own part of it. */
interface SharedSet {
  /** The second of the two seats. */
  readonly other: number;
  readonly own: readonly number[];
  readonly theirs: readonly number[];
  /** Whether the two seats together own every street of the colour set. */
  readonly isComplete: boolean;
  /**
   * Whether every street of the colour set has been sold, and a player other than the two traders owns at least one.
   */
  readonly isSplit: boolean;
}

/**
 * Returns one swap of deeds for a normal-level bot to offer, or no swap. The bot asks for the streets that it needs for
 * a colour set. In return the bot offers streets that its partner needs for another set, or just cash if the bot is
 * rich enough to buy houses afterwards. A bot that still has houses to build on a complete set offers nothing.
 */
export function simpleTradeIdeas(table: Table, seat: number, others: readonly number[]): Offer[] {
  const { streetsInSets } = portfolioOf(table, seat);
  if (streetsInSets.some(({ houses }) => houses < TARGET_HOUSES)) return [];
  const ideas: Offer[] = [];
  const all = sharedSets(table, seat).filter(
    ({ isComplete, isSplit }) => isComplete || (isSplit && table.round >= LATE_ROUND),
  );
  for (const other of all.length === 0 ? [] : others) {
    const shared = all.filter((set) => set.other === other);
    const hasComplete = shared.some(({ isComplete }) => isComplete);
    const sets = shared.filter((set) => set.isComplete === hasComplete);
    for (const wanted of sets) {
      for (const given of sets) if (given !== wanted) ideas.push(swapOf(seat, other, given.own, wanted.theirs));
      const price = sum(wanted.theirs, (square) => deedAt(table.squares, square).price);
      if (sets.length === 1 && cashOf(table, seat) >= CASH_TO_BUY * price)
        ideas.push(swapOf(seat, other, [], wanted.theirs));
    }
  }
  // The last roll picks the idea. The round alone would pick the same one each time if it kept step with the offers.
  return ideas.length === 0 ? ideas : [at(ideas, (table.round + (table.dice?.[0] ?? 0)) % ideas.length)];
}

/**
 * Returns the swaps of deeds that a hard-level bot considers offering. Wherever the bot and an opponent each own part
 * of a set, the bot considers selling its deeds in that set for cash, and buying the opponent's. The bot can pay with
 * cash, with its part of another set that the two share, or with all its deeds from incomplete sets in which the
 * opponent owns nothing.
 */
export function broadTradeIdeas(table: Table, seat: number, others: readonly number[]): Offer[] {
  const deeds = deedsOf(table, seat);
  const shared = sharedSets(table, seat);
  return others.flatMap((other) => {
    const sets = shared.filter((set) => set.other === other);
    const spare = deeds
      .filter((deed) => deed.ownedInSet(table.squares, other) === 0 && !isInWholeSet(table, deed))
      .map(({ index }) => index);
    return sets.flatMap((wanted) => {
      const parts = sets.filter((set) => set !== wanted).map(({ own }) => own);
      const payments = [[], ...parts, ...(wanted.isComplete && spare.length > 0 ? [spare] : [])];
      const purchases = payments.map((given) => swapOf(seat, other, given, wanted.theirs));
      return [...purchases, swapOf(seat, other, wanted.own, [])];
    });
  });
}

/** Returns an offer to buy one railroad for cash from each other player who owns any. */
export function railroadIdeas(table: Table, seat: number, others: readonly number[]): Offer[] {
  return others.flatMap((other) => {
    const railroads = deedsOf(table, other).filter((deed) => deed instanceof RailroadSquare);
    return railroads.slice(0, 1).map(({ index }) => swapOf(seat, other, [], [index]));
  });
}

/** Returns each set that a seat shares with another, once for each other seat that owns part of it. */
function sharedSets(table: Table, seat: number): SharedSet[] {
  const shared: SharedSet[] = [];
  for (const { squares, levels } of boardModelOf(table).sets) {
    const owners = squares.map((square) => deedAt(table.squares, square).owner);
    if (!owners.includes(seat)) continue;
    const isSoldOut = levels.length > 0 && !owners.includes(null);
    for (let place = 0; place < owners.length; place++) {
      const other = owners[place] ?? seat;
      if (other === seat || owners.indexOf(other) < place) continue;
      const own = squares.filter((_square, index) => owners[index] === seat);
      const theirs = squares.filter((_square, index) => owners[index] === other);
      const isComplete = isSoldOut && own.length + theirs.length === squares.length;
      shared.push({ other, own, theirs, isComplete, isSplit: isSoldOut && !isComplete });
    }
  }
  return shared;
}

function swapOf(from: number, to: number, given: readonly number[], wanted: readonly number[]): Offer {
  return { from, to, give: { cash: 0, deeds: given, cards: 0 }, get: { cash: 0, deeds: wanted, cards: 0 } };
}
