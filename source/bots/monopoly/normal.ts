import { at, maxBy, sum } from '../../core/lists.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import { meanRoll } from '../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../games/monopoly/model/holdings.ts';
import { rivalsOf } from '../../games/monopoly/model/seats.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { afterPurchase } from '../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { DEMANDS } from './classic/appraisal.ts';
import { obviousDestination } from './classic/destination.ts';
import { mortgageOutsideSets } from './classic/raising-cash.ts';
import { simpleTradeIdeas } from './classic/trade-ideas.ts';
import { advise } from './shared/hints.ts';
import {
  budgetFor,
  buildingSites,
  cashOf,
  cashReserveOf,
  completesAnySet,
  isInWholeSet,
  TARGET_HOUSES,
  turnsLeft,
} from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';

/** For a street that completes any player's colour set, the bot bids up to this multiple of the list price. */
const KEY_STREET_FACTOR = 2;

/** In quick games, the bot buys a railroad or utility only if it has this multiple of the price in cash. */
const SPARE_CASH_FACTOR = 5;

/** The normal Monopoly bot. It follows rules of thumb, and assumes that all squares are landed on equally often. */
export const normal: Strategy = {
  purchase: (table, seat, deed) => {
    if (!wants(table, seat, deed)) return byHeuristic({ type: 'pass' });
    if (deed.price <= cashOf(table, seat)) return byHeuristic({ type: 'buy' });
    return mortgageOutsideSets(table, seat, deed.price, 'to buy') ?? byHeuristic({ type: 'pass' });
  },
  bidLimit: (table, seat, deed) =>
    Math.min((completesAnySet(table, deed) ? KEY_STREET_FACTOR : 1) * deed.price, budgetFor(table, seat, deed)),
  improve,
  staysInJail: (table, seat) =>
    rivalsOf(table, seat).some((rival) => deedsOf(table, rival).some(({ houses }) => houses > 0)),
  destination: (table, choice) => byHeuristic({ type: 'go', destination: obviousDestination(table, choice) }),
  demands: DEMANDS.normal,
  offering: { botOfferInterval: 2, ideas: simpleTradeIdeas },
};

function wants(table: Table, seat: number, deed: BuyableSquare): boolean {
  const cash = cashOf(table, seat);
  if (table.rules.dealing) return deed.price <= budgetFor(table, seat, deed);
  if (deed instanceof PropertySquare) {
    return repays(table, seat, at(deed.rents, deed.maxHouses), deed.price + deed.maxHouses * deed.houseCost, 1);
  }
  const owned = afterPurchase(table, seat, deed.index, deed.price);
  const rent = deedAt(owned.squares, deed.index).rent(owned, meanRoll(table.rules));
  return cash >= SPARE_CASH_FACTOR * deed.price && repays(table, seat, rent, deed.price, 0);
}

/**
 * Whether the expected rent from an investment, starting `delay` turns from now, exceeds its cost. Rent counts extra
 * because it also lowers the score of the rival who pays.
 */
function repays(table: Table, seat: number, rent: number, cost: number, delay: number): boolean {
  if (table.rules.score === 'worth') return true;
  const rivals = rivalsOf(table, seat);
  const visits = sum(rivals, (rival) => turnsLeft(table, rival) - delay) / table.squares.length;
  return visits * rent * (1 + 1 / rivals.length) > cost;
}

function improve(table: Table, seat: number): MonopolyAdvice | null {
  const deeds = deedsOf(table, seat);
  const sites = buildingSites(table, seat, deeds).filter((street) => {
    const { rents, houses, maxHouses, houseCost } = street;
    return repays(table, seat, at(rents, maxHouses) - at(rents, houses), (maxHouses - houses) * houseCost, 0);
  });
  const mortgaged = deeds.filter((deed) => deed.mortgaged && deed.unmortgageCost <= cashOf(table, seat));
  if (sites.length + mortgaged.length === 0) return null;

  const spareCash = cashOf(table, seat) - (table.rules.overdraft ? 0 : cashReserveOf(table, seat));
  const inSet = mortgaged.find((deed) => deed.unmortgageCost <= spareCash && isInWholeSet(table, deed));
  if (inSet !== undefined) return byHeuristic({ type: 'unmortgage', square: inSet.index });
  const site = maxBy(sites, rentPerDollar);
  if (site !== undefined)
    return site.houseCost <= spareCash ? byHeuristic({ type: 'build', square: site.index }) : null;
  const other = mortgaged.find(({ unmortgageCost }) => 2 * unmortgageCost <= spareCash);
  return other === undefined ? null : byHeuristic({ type: 'unmortgage', square: other.index });
}

/** Returns the rent added per dollar by building a street up to three houses, or beyond three by one more. */
function rentPerDollar({ rents, houses, nextLevel, houseCost }: PropertySquare): number {
  const goal = Math.max(TARGET_HOUSES, nextLevel);
  return (at(rents, goal) - at(rents, houses)) / (Math.max(1, TARGET_HOUSES - houses) * Math.max(1, houseCost));
}

function byHeuristic(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A rule of thumb decides.']);
}
