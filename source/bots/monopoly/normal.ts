import { at, maxBy, sum } from '../../core/lists.ts';
import type { DeedAction, MonopolyAction } from '../../games/monopoly/model/actions.ts';
import { meanRoll } from '../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../games/monopoly/model/holdings.ts';
import { portfolioOf } from '../../games/monopoly/model/portfolio.ts';
import { opponentsOf } from '../../games/monopoly/model/seats.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import { HOTEL } from '../../games/monopoly/rules/rule-sets.ts';
import { afterPurchase } from '../../games/monopoly/rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { RailroadSquare } from '../../games/monopoly/squares/railroad-square.ts';
import { obviousDestination } from './classic/destination.ts';
import { mortgageOutsideSets } from './classic/raising-cash.ts';
import { advise } from './shared/hints.ts';
import {
  budgetFor,
  buildingSites,
  cashOf,
  cashReserveOf,
  completesAnySet,
  fundsOf,
  TARGET_HOUSES,
  turnsLeft,
} from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';
import type { Style } from './styles.ts';
import { DEMANDS, forAnyone, PITCH_DEMANDS } from './trade/demands.ts';
import { broadTradeIdeas, railroadIdeas, simpleTradeIdeas } from './trade/trade-ideas.ts';

/** For a street that completes any player's colour set, the bot bids up to this multiple of the list price. */
const KEY_STREET_FACTOR = 2;

/** For a deed that goes at up to this share of its list price, the bot mortgages others if it lacks the cash. */
const BARGAIN_SHARE = 0.9;

/** The bot proposes a trade only if its win probability would grow by more than this fraction of what it is. */
const MIN_GAIN = 0.016;

/** In quick games, the bot buys a railroad or utility only if it has this multiple of the price in cash. */
const SPARE_CASH_FACTOR = 5;

/** Creates a normal Monopoly bot. It follows rules of thumb, and takes all squares to be landed on equally often. */
export function normal(style: Style): Strategy {
  const { railroadPremium, isDealer } = style;
  const ideas = isDealer ? broadTradeIdeas : simpleTradeIdeas;
  const isPrized = (deed: BuyableSquare): boolean => railroadPremium > 0 && deed instanceof RailroadSquare;
  return {
    style,
    purchase: (table, seat, deed) => {
      if (!isPrized(deed) && !wants(table, seat, deed)) return byHeuristic({ type: 'pass' });
      if (deed.price <= cashOf(table, seat)) return byHeuristic({ type: 'buy' });
      const canRaise = table.rules.dealing && deed.price <= fundsOf(table, seat);
      return (
        (canRaise ? mortgageOutsideSets(table, seat, deed.price, 'to buy') : null) ?? byHeuristic({ type: 'pass' })
      );
    },
    bidLimit: (table, seat, deed, random) => {
      const usual = isPrized(deed) ? (1 + railroadPremium) * deed.price : usualBidLimit(table, seat, deed);
      if (style.bidding <= 1) return usual;
      // A keen bidder whose limit was known could be bid up until it was ruined, so it varies and spares the reserve.
      const keen = deed.price * (1 + ((style.bidding - 1) * random.below(101)) / 100);
      return Math.max(usual, Math.min(keen, fundsOf(table, seat) - cashReserveOf(table, seat)));
    },
    improve: (table, seat) => improve(table, seat, style),
    staysInJail: (table, seat) =>
      opponentsOf(table, seat).some((opponent) => deedsOf(table, opponent).some(({ houses }) => houses > 0)),
    destination: (table, choice) => byHeuristic({ type: 'go', destination: obviousDestination(table, choice) }),
    demands: { person: { ...DEMANDS.normal.person, railroadPremium }, bot: { ...DEMANDS.normal.bot, railroadPremium } },
    pitchDemands: forAnyone({ ...PITCH_DEMANDS, railroadPremium }),
    offering: {
      intervals: isDealer ? { person: 3, bot: 1 } : { person: 6, bot: 3 },
      minGain: (chance) => MIN_GAIN * chance,
      ideas: railroadPremium > 0 ? (...args) => [...ideas(...args), ...railroadIdeas(...args)] : ideas,
    },
  };
}

function usualBidLimit(table: Table, seat: number, deed: BuyableSquare): number {
  if (completesAnySet(table, deed)) return KEY_STREET_FACTOR * deed.price;
  const reserve = cashReserveOf(table, seat);
  const bargain = Math.min(BARGAIN_SHARE * deed.price, fundsOf(table, seat) + deed.mortgageValue - reserve);
  return Math.max(bargain, Math.min(deed.price, cashOf(table, seat) - reserve));
}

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
 * because it also lowers the score of the opponent who pays.
 */
function repays(table: Table, seat: number, rent: number, cost: number, delay: number): boolean {
  if (table.rules.score === 'worth') return true;
  const opponents = opponentsOf(table, seat);
  const visits = sum(opponents, (opponent) => turnsLeft(table, opponent) - delay) / table.squares.length;
  return visits * rent * (1 + 1 / opponents.length) > cost;
}

/** Lifts the mortgages in the bot's colour sets, then builds, and lifts other mortgages with what cash is left. */
function improve(table: Table, seat: number, style: Style): MonopolyAdvice | null {
  const { streetsInSets, mortgaged } = portfolioOf(table, seat);
  if (table.rules.colorSets && streetsInSets.length + mortgaged.length === 0) return null;
  const cash = cashOf(table, seat);
  const inSet = streetsInSets.find((street) => street.mortgaged);
  const lifting = inSet && spend(table, seat, { type: 'unmortgage', square: inSet.index }, inSet.unmortgageCost, true);
  if (lifting) return lifting;
  const site = bestSite(table, seat, style);
  if (site !== undefined) {
    const mayBorrow = table.rules.dealing && site.houses < TARGET_HOUSES;
    return spend(table, seat, { type: 'build', square: site.index }, site.houseCost, mayBorrow);
  }
  const other = inSet ? undefined : maxBy(mortgaged, ({ price }) => -price);
  if (other === undefined || 2 * other.unmortgageCost > cash) return null;
  return spend(table, seat, { type: 'unmortgage', square: other.index }, 2 * other.unmortgageCost, false);
}

function bestSite(table: Table, seat: number, { buildsHotels }: Style): PropertySquare | undefined {
  const sites = buildingSites(table, seat, Number.POSITIVE_INFINITY).filter((street) => {
    const { rents, houses, maxHouses, houseCost } = street;
    if (table.rules.dealing) return buildsHotels || street.nextLevel < HOTEL;
    const gain = at(rents, maxHouses) - at(rents, houses);
    return houseCost <= cashOf(table, seat) && repays(table, seat, gain, (maxHouses - houses) * houseCost, 0);
  });
  return maxBy(sites, rentPerDollar);
}

/** Returns the next step of an action if it leaves the bot its reserve, after mortgaging spare deeds if it may. */
function spend(
  table: Table,
  seat: number,
  action: DeedAction,
  cost: number,
  mayBorrow: boolean,
): MonopolyAdvice | null {
  const cash = cashOf(table, seat);
  const left = (mayBorrow ? fundsOf(table, seat) : cash) - cost;
  if (left < 0 || (!table.rules.overdraft && left < cashReserveOf(table, seat))) return null;
  return cost <= cash ? byHeuristic(action) : mortgageOutsideSets(table, seat, cost, 'to build');
}

/** Returns the rent added per dollar by building a street up to three houses, or beyond three by one more. */
function rentPerDollar({ rents, houses, nextLevel, houseCost }: PropertySquare): number {
  const goal = Math.max(TARGET_HOUSES, nextLevel);
  return (at(rents, goal) - at(rents, houses)) / (Math.max(1, TARGET_HOUSES - houses) * Math.max(1, houseCost));
}

function byHeuristic(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A rule of thumb decides.']);
}
