// Traders that price every exchange of bundles of deeds, and every way to buy up a set, and go for the best.

import { assetsOf } from '../../source/bots/monopoly/evaluator/assets.ts';
import { boardModelOf, rentForBudget } from '../../source/bots/monopoly/evaluator/board-model.ts';
import { chancesOf } from '../../source/bots/monopoly/evaluator/evaluator.ts';
import { at, maxBy, sum } from '../../source/core/lists.ts';
import { EMPTY_SIDE } from '../../source/games/monopoly/model/actions.ts';
import type { Offer } from '../../source/games/monopoly/model/effects.ts';
import { deedsOf, hasBuildingsInSet } from '../../source/games/monopoly/model/holdings.ts';
import { opponentsOf } from '../../source/games/monopoly/model/seats.ts';
import type { Table } from '../../source/games/monopoly/model/table.ts';
import { afterTrade } from '../../source/games/monopoly/rules/what-if.ts';
import type { BuyableSquare } from '../../source/games/monopoly/squares/buyable-square.ts';
import { afterOwnPurchase, campaignsOf } from './campaigns.ts';
import type { Tactics } from './trader.ts';

/** Values a position by the bots' own win probability, to find the most that their trading conditions give away. */
export const traderByChances: Tactics = sharpTrader((table, seat) => at(chancesOf(table), seat), 0.005);

/** Values a position by rent and partial colour sets, without the trained network, to expose the network's errors. */
export const traderByRent: Tactics = sharpTrader(leadOf, 60);

function sharpTrader(valueFor: (table: Table, seat: number) => number, minGain: number): Tactics {
  const settledValue = (table: Table, seat: number): number => valueFor(afterOwnPurchase(table, seat), seat);
  return {
    level: 'hard',
    nextDeal(table, seat, priced) {
      const single = swapsOf(table, seat)
        .flatMap((swap) => priced(swap, table) ?? [])
        .map((first) => ({ first, after: afterTrade(table, first) }));
      const best = maxBy([...single, ...campaignsOf(table, seat, priced)], ({ after }) => settledValue(after, seat));
      return best && settledValue(best.after, seat) - settledValue(table, seat) > minGain ? best.first : undefined;
    },
    takes: (table, offer) => settledValue(afterTrade(table, offer), offer.to) - settledValue(table, offer.to) > minGain,
  };
}

function swapsOf(table: Table, from: number): Offer[] {
  return opponentsOf(table, from).flatMap((to) =>
    bundlesOf(table, from, to).flatMap((given) =>
      bundlesOf(table, to, from)
        .filter((wanted) => given.length + wanted.length > 0)
        .map((wanted) => ({ from, to, give: { ...EMPTY_SIDE, deeds: given }, get: { ...EMPTY_SIDE, deeds: wanted } })),
    ),
  );
}

/**
 * Returns the bundles of deeds that a seat might trade: none, its deeds in each colour set, its deeds in all the sets
 * where the other seat owns one, its deeds in the remaining sets, and all its deeds.
 */
function bundlesOf(table: Table, seat: number, other: number): number[][] {
  const deeds = deedsOf(table, seat).filter((deed) => !hasBuildingsInSet(table, deed));
  const isWanted = (deed: BuyableSquare) => deed.ownedInSet(table.squares, other) > 0;
  const bundles = [
    [],
    ...deeds.map(({ set }) => deeds.filter(({ index }) => set.includes(index))),
    deeds.filter(isWanted),
    deeds.filter((deed) => !isWanted(deed)),
    deeds,
  ].map((bundle) => bundle.map(({ index }) => index));
  return [...new Map(bundles.map((bundle) => [bundle.join(), bundle])).values()];
}

/**
 * Returns a seat's estimated value in dollars minus a weighted mean of its opponents', in which the leader counts most.
 */
function leadOf(table: Table, seat: number): number {
  const opponents = opponentsOf(table, seat);
  const values = assetsOf(table, boardModelOf(table)).map((assets, owner) => {
    const { cash } = at(table.players, owner);
    const building = rentForBudget(assets.plan, cash + assets.creditOutsideSets + 200).rent;
    const partSets =
      0.3 * assets.oneShortFromBank +
      0.15 * (assets.oneShortFromOpponent + assets.blockedPotential + assets.uncontestedShare);
    return cash + 0.7 * assets.worth + 25 * opponents.length * (assets.rent + building + partSets);
  });
  const theirs = opponents.map((opponent) => at(values, opponent));
  return at(values, seat) - 0.5 * Math.max(...theirs) - (0.5 * sum(theirs, (value) => value)) / opponents.length;
}
