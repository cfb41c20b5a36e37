import { at } from '../../source/core/lists.ts';
import { EMPTY_SIDE } from '../../source/games/monopoly/model/actions.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { deedsOf, hasBuildingsInSet, setOf } from '../../source/games/monopoly/model/holdings.ts';
import { phaseOf, type Table } from '../../source/games/monopoly/model/table.ts';
import { afterPurchase, afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import { deedAt, deedsAmong } from '../../source/games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../source/games/monopoly/squares/property-square.ts';
import type { Tactics } from './trader.ts';

/** One or more trades that only add up together: the first to make, and the position after the last. */
export interface Campaign {
  readonly first: Offer;
  readonly after: Table;
}

/**
 * Lists the ways for a seat to trade for the rest of each colour set, counting a street that it is about to buy. It
 * pays each owner in cash, or the last one also with its part of a set that the two share.
 */
export function campaignsOf(table: Table, seat: number, priced: Parameters<Tactics['nextDeal']>[2]): Campaign[] {
  const bought = afterOwnPurchase(table, seat);
  return deedsAmong(bought.squares).flatMap((street) => {
    if (!(street instanceof PropertySquare) || street.index !== street.set[0] || street.isSetComplete(bought.squares))
      return [];
    const set = setOf(bought, street);
    if (set.some(({ owner }) => owner === null)) return [];
    const owners = [...new Set(set.flatMap(({ owner }) => (owner === null || owner === seat ? [] : owner)))];
    const spare = deedsOf(table, seat).filter((deed) => !street.set.includes(deed.index));
    const parts = spare
      .filter((deed) => !hasBuildingsInSet(table, deed) && deed.ownedInSet(table.squares, owners.at(-1) ?? seat) > 0)
      .map((deed) => deed.set.filter((index) => deedAt(table.squares, index).owner === seat));
    const payments = [[], ...new Map(parts.map((part) => [part.join(), part])).values()];
    return payments.flatMap((given) => {
      const deals: Offer[] = [];
      let after = table;
      for (const to of owners) {
        const give = { ...EMPTY_SIDE, deeds: to === owners.at(-1) ? given : [] };
        const get = { ...EMPTY_SIDE, deeds: set.filter(({ owner }) => owner === to).map(({ index }) => index) };
        const deal = priced({ from: seat, to, give, get }, after);
        if (deal === null) return [];
        deals.push(deal);
        after = afterTrade(after, deal);
      }
      return [{ first: at(deals, 0), after }];
    });
  });
}

/** Returns the position once a seat has bought the deed that it has landed on, if it has landed on one. */
export function afterOwnPurchase(table: Table, seat: number): Table {
  const phase = phaseOf(table);
  if (phase.kind !== 'purchase' || phase.seat !== seat) return table;
  const { index, price } = deedAt(table.squares, phase.square);
  return { ...afterPurchase(table, seat, index, price), agenda: table.agenda.slice(1) };
}
