// The swaps of deeds that a bot thinks of. Their price is settled afterwards.

import { at, sum } from '../../../core/lists.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { BEST_HOUSES, cashOf, isInWholeSet } from '../shared/position.ts';

/** `normal` offers cash alone only when it has this many times the price of the deeds. */
const CASH_TO_BUY = 4;

/** From this round on, `normal` also gathers the colours that are split three ways, or some games would never have a set. */
const LATE_ROUND = 20;

/** What each of two seats has of a set that both have begun. */
interface SharedSet {
  readonly own: readonly number[];
  readonly theirs: readonly number[];
  /** Whether it is a colour that they have all of between them. */
  readonly isComplete: boolean;
  /** Whether it is a colour of which a third player has the rest. */
  readonly isSplit: boolean;
}

/**
 * Thinks of one swap at a time, and of none while it has a set to build up. It asks for the streets that would complete a set,
 * for those that would complete one for their owner, or for cash if it has enough to build too.
 */
export function plainIdeas(table: Table, seat: number, others: readonly number[]): Offer[] {
  const deeds = deedsOf(table, seat);
  if (deeds.some((deed) => deed.houses < BEST_HOUSES && isInWholeSet(table, deed))) return [];
  const ideas: Offer[] = [];
  for (const other of others) {
    const shared = sharedSets(table, deeds, other);
    const hasComplete = shared.some(({ isComplete }) => isComplete);
    const sets = shared.filter((set) => (hasComplete || table.round < LATE_ROUND ? set.isComplete : set.isSplit));
    for (const wanted of sets) {
      for (const given of sets) if (given !== wanted) ideas.push(swapOf(seat, other, given.own, wanted.theirs));
      const price = sum(wanted.theirs, (square) => deedAt(table.squares, square).price);
      if (sets.length === 1 && cashOf(table, seat) >= CASH_TO_BUY * price)
        ideas.push(swapOf(seat, other, [], wanted.theirs));
    }
  }
  return ideas.length === 0 ? ideas : [at(ideas, Math.floor(table.round / 2) % ideas.length)];
}

/** Asks for the rest of any set for cash, its part of another set or its spare deeds, and offers its part of any set for cash. */
export function wideIdeas(table: Table, seat: number, others: readonly number[]): Offer[] {
  const deeds = deedsOf(table, seat);
  return others.flatMap((other) => {
    const sets = sharedSets(table, deeds, other);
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

/** The sets of which one seat has these deeds, and another seat has some too. */
function sharedSets({ squares }: Table, deeds: readonly BuyableSquare[], other: number): SharedSet[] {
  const shared: SharedSet[] = [];
  for (const deed of deeds) {
    const { set, owner, index, houses } = deed;
    if (houses > 0 || deed.ownedInSet(squares, other) === 0) continue;
    const own = set.filter((square) => deedAt(squares, square).owner === owner);
    if (own[0] !== index) continue;
    const theirs = set.filter((square) => deedAt(squares, square).owner === other);
    const isSoldOut = deed instanceof PropertySquare && deed.ownedInSet(squares, null) === 0;
    const isComplete = isSoldOut && own.length + theirs.length === set.length;
    shared.push({ own, theirs, isComplete, isSplit: isSoldOut && !isComplete });
  }
  return shared;
}

function swapOf(from: number, to: number, given: readonly number[], wanted: readonly number[]): Offer {
  return { from, to, give: { cash: 0, deeds: given, cards: 0 }, get: { cash: 0, deeds: wanted, cards: 0 } };
}
