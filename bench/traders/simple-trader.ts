// A trader that needs no evaluator: it buys its way to a colour set, from as many bots as that takes.

import { fundsOf, isInWholeSet, TARGET_HOUSES } from '../../source/bots/monopoly/shared/position.ts';
import { maxBy, sum } from '../../source/core/lists.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { deedsOf } from '../../source/games/monopoly/model/holdings.ts';
import type { Table } from '../../source/games/monopoly/model/table.ts';
import { afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import { PropertySquare } from '../../source/games/monopoly/squares/property-square.ts';
import { afterOwnPurchase, campaignsOf } from './campaigns.ts';
import type { Tactics } from './trader.ts';

/** The trader buys a set only if it could still pay for this many houses on it. */
const FIRST_HOUSES = 4;

/** Goes for the set on which it could then put the most houses, unless it has one that still lacks houses. */
export const simpleTrader: Tactics = {
  level: 'hard',
  nextDeal(table, seat, priced) {
    if (housesWithinReach(table, seat) !== null) return undefined;
    const housesAfter = ({ after }: { after: Table }): number =>
      housesWithinReach(afterOwnPurchase(after, seat), seat) ?? 0;
    const best = maxBy(campaignsOf(table, seat, priced), housesAfter);
    return best !== undefined && housesAfter(best) >= FIRST_HOUSES ? best.first : undefined;
  },
  takes: (table, offer: Offer) =>
    housesWithinReach(table, offer.to) === null &&
    (housesWithinReach(afterTrade(table, offer), offer.to) ?? 0) >= FIRST_HOUSES,
};

/** Returns how many houses a seat could pay for on its sets that lack some, or null if it has no such set. */
function housesWithinReach(table: Table, seat: number): number | null {
  const streets = deedsOf(table, seat)
    .filter((deed) => deed instanceof PropertySquare)
    .filter((street) => street.houses < TARGET_HOUSES && isInWholeSet(table, street));
  const lifting = sum(streets, (street) => (street.mortgaged ? street.unmortgageCost : 0));
  const houseCost = Math.min(...streets.map((street) => street.houseCost));
  return streets.length === 0 ? null : (fundsOf(table, seat) - lifting) / Math.max(100, houseCost);
}
