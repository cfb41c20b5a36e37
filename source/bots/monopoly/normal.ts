import { at, maxBy, sum } from '../../core/lists.ts';
import type { MonopolyAction } from '../../games/monopoly/actions.ts';
import { deedsOf } from '../../games/monopoly/holdings.ts';
import { rivalsOf } from '../../games/monopoly/seats.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { afterPurchase, afterTrade } from '../../games/monopoly/what-if.ts';
import type { Task } from '../advisor.ts';
import { heuristicGain, heuristicValueOfOffer, reserveOf } from './classic/heuristics.ts';
import { adviseOffer, deedsToAskFor, deedsWantedBy, fairOffer } from './classic/offers.ts';
import { mortgageOutsideSets } from './classic/raising-cash.ts';
import { advise } from './shared/hints.ts';
import { MEAN_ROLL } from './shared/landing-odds.ts';
import { buildingSites, cashOf, completesSet, fundsOf, isInWholeSet, turnsLeft } from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';

/** Rent climbs fastest up to this many houses. */
const BEST_HOUSES = 3;

/** A street that completes anyone's set is worth bidding this many times its price. */
const KEY_STREET_FACTOR = 2;

/** Where any street takes houses, other deeds are bought only with this many times their price in hand. */
const SPARE_CASH_FACTOR = 5;

/** Follows the rules of thumb of a practised player, and takes every square to be as likely as any other. */
export const normal: Strategy = {
  purchase: (table, seat, deed) => {
    if (!wants(table, seat, deed)) return byHeuristic({ type: 'pass' });
    if (deed.price <= cashOf(table, seat)) return byHeuristic({ type: 'buy' });
    return mortgageOutsideSets(table, seat, deed.price, 'to buy') ?? byHeuristic({ type: 'pass' });
  },
  bidLimit: (table, seat, deed) =>
    isKeyStreet(table, seat, deed)
      ? Math.min(KEY_STREET_FACTOR * deed.price, fundsOf(table, seat))
      : Math.min(deed.price, cashOf(table, seat) - reserveOf(table, seat)),
  improve,
  staysInJail: (table, seat) =>
    rivalsOf(table, seat).some((rival) => deedsOf(table, rival).some(({ houses }) => houses > 0)),
  valueOfOffer: heuristicValueOfOffer,
  propose,
};

function wants(table: Table, seat: number, deed: BuyableSquare): boolean {
  const cash = cashOf(table, seat);
  if (table.rules.dealing) {
    return deed.price <= (isKeyStreet(table, seat, deed) ? fundsOf(table, seat) : cash - reserveOf(table, seat));
  }
  if (deed instanceof PropertySquare) {
    return repays(table, seat, at(deed.rents, deed.maxHouses), deed.price + deed.maxHouses * deed.houseCost, 1);
  }
  const owned = afterPurchase(table, seat, deed.index, deed.price);
  const rent = deedAt(owned.squares, deed.index).rent(owned, MEAN_ROLL);
  return cash >= SPARE_CASH_FACTOR * deed.price && repays(table, seat, rent, deed.price, 0);
}

function isKeyStreet(table: Table, seat: number, deed: BuyableSquare): boolean {
  return [seat, ...rivalsOf(table, seat)].some((owner) => completesSet(table, owner, deed));
}

/** Whether a rent that starts after some turns makes up for its cost. It also sets back the rival who pays it. */
function repays(table: Table, seat: number, rent: number, cost: number, delay: number): boolean {
  if (table.rules.score === 'worth') return true;
  const rivals = rivalsOf(table, seat);
  const visits = sum(rivals, (rival) => turnsLeft(table, rival) - delay) / table.squares.length;
  return visits * rent * (1 + 1 / rivals.length) > cost;
}

function improve(table: Table, seat: number): MonopolyAdvice | null {
  const sites = buildingSites(table, seat).filter((street) => {
    const { rents, houses, maxHouses, houseCost } = street;
    return repays(table, seat, at(rents, maxHouses) - at(rents, houses), (maxHouses - houses) * houseCost, 0);
  });
  const mortgaged = deedsOf(table, seat).filter((deed) => deed.mortgaged);
  if (sites.length + mortgaged.length === 0) return null;

  const spareCash = cashOf(table, seat) - (table.rules.overdraft ? 0 : reserveOf(table, seat));
  const inSet = mortgaged.find((deed) => deed.unmortgageCost <= spareCash && isInWholeSet(table, deed));
  if (inSet !== undefined) return byHeuristic({ type: 'unmortgage', square: inSet.index });
  const site = maxBy(sites, rentPerDollar);
  if (site !== undefined)
    return site.houseCost <= spareCash ? byHeuristic({ type: 'build', square: site.index }) : null;
  const other = mortgaged.find(({ unmortgageCost }) => 2 * unmortgageCost <= spareCash);
  return other === undefined ? null : byHeuristic({ type: 'unmortgage', square: other.index });
}

/** The rent that a dollar adds on the way to three houses, or with the next building after that. */
function rentPerDollar({ rents, houses, houseCost }: PropertySquare): number {
  const goal = Math.max(BEST_HOUSES, houses + 1);
  return (at(rents, goal) - at(rents, houses)) / ((goal - houses) * Math.max(1, houseCost));
}

/** Asks for streets that it lacks, for cash or for streets that their owner lacks. */
function* propose(table: Table, seat: number): Task<MonopolyAdvice | null> {
  let chosen: MonopolyAdvice | null = null;
  let greatest = 0;
  for (const wanted of deedsToAskFor(table, seat)) {
    const { set } = deedAt(table.squares, at(wanted.deeds, 0));
    const swaps = deedsWantedBy(table, wanted.owner).filter(
      ({ owner, deeds }) => owner === seat && !set.includes(at(deeds, 0)),
    );
    const payments = swaps.map((swap) => swap.deeds);
    if (cashOf(table, seat) > sum(wanted.deeds, (square) => deedAt(table.squares, square).price)) payments.push([]);
    for (const deeds of payments) {
      const offer = fairOffer(table, seat, deeds, wanted, heuristicGain);
      if (offer === null) continue;
      const after = afterTrade(table, offer);
      const gain = heuristicGain(table, after, offer, seat);
      if (gain <= greatest || (offer.give.cash > 0 && cashOf(after, seat) < reserveOf(after, seat))) continue;
      chosen = adviseOffer(table, offer, gain);
      greatest = gain;
    }
    yield;
  }
  return chosen;
}

function byHeuristic(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A rule of thumb decides.']);
}
