// House building for the hard bot in classic Monopoly: a greedy algorithm that builds first on the street with the
// highest expected rent per dollar.

import { at, maxBy, sum } from '../../../core/lists.ts';
import { bankSupply, deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { chanceOfOwingOver, expectedRent, nextLandings } from '../shared/forecast.ts';
import { advise, buildingHint, formatEstimate, nameInHint } from '../shared/hints.ts';
import { landingOdds, rentIncrease, rentPerRoll } from '../shared/landing-odds.ts';
import { cashOf, fundsOf, isInWholeSet, isNextToBuildOn, turnsLeft } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { PLAIN, type Style } from '../styles.ts';
import { mortgageOutsideSets } from './raising-cash.ts';

/** The maximum number of future rounds whose rent counts when deciding to build or unmortgage. */
const HORIZON = 25;

/** The bot counts the loss on a forced sale this many times over, because it also has to find the cash to rebuild. */
const LOSS_AVERSION = 4;

/**
 * A bot prefers to build on streets that opponents are likely to land on. It scores a street by the long-run
 * probability of landing there, plus this fraction of the probability that an opponent lands there on their very next
 * roll.
 */
const NEXT_ROLL_WEIGHT = 0.3;

/** With fewer houses than this in the bank, the bot avoids hotels, which would free up houses for its opponents. */
const HOUSE_SHORTAGE = 10;

/**
 * A bot unmortgages a deed outside its complete colour sets only if it would still have this much cash on top of
 * twice the rent that its next roll risks. Otherwise the next rent that the bot pays could force it to mortgage the
 * deed again.
 */
const UNMORTGAGE_RESERVE = 200;

/**
 * Returns the hard bot's next step in building on its colour sets, mortgaging other deeds to pay if necessary. When
 * nothing is left to build, it unmortgages those deeds. Returns null when the bot has finished.
 */
export function decideClassicBuilding(table: Table, seat: number, style: Style = PLAIN): MonopolyAdvice | null {
  const deeds = deedsOf(table, seat);
  const street = bestStreetToImprove(table, seat, deeds);
  if (street === undefined) return unmortgageOutsideSets(table, seat, deeds);
  if (reasonToWait(table, seat, street, style) !== null) return null;
  const cost = improvementCostOf(street);
  const needed = cost + style.savings * table.rules.salary;
  if (needed > cashOf(table, seat)) return mortgageOutsideSets(table, seat, needed, 'to build');
  if (street.mortgaged) {
    return advise({ type: 'unmortgage', square: street.index }, () => [
      `Lift ${nameInHint(street)}: for ${money(table, cost)} you can build on its set.`,
    ]);
  }
  return advise({ type: 'build', square: street.index }, () => [buildingHint(table, street)]);
}

/** Returns why the hard bot builds nothing more in this turn, for a hint, or null if it has nothing to build on. */
export function explainNotBuilding(table: Table, seat: number): string | null {
  const street = bestStreetToImprove(table, seat, deedsOf(table, seat));
  const reason = street === undefined ? null : reasonToWait(table, seat, street, PLAIN);
  if (reason === null) return null;
  return reason === 'cost' ? 'you cannot pay for more building' : 'one more house might have to be sold for rent';
}

function bestStreetToImprove(table: Table, seat: number, deeds: readonly BuyableSquare[]): PropertySquare | undefined {
  const streets = deeds
    .filter((deed) => deed instanceof PropertySquare)
    .filter((deed) => isWorthImproving(table, seat, deed));
  const visits = streets.length > 1 ? visitsByOpponents(table, seat) : landingOdds(table);
  return maxBy(streets, (one) => at(visits, one.index) * rentPerDollar(one));
}

function improvementCostOf(street: PropertySquare): number {
  return street.mortgaged ? street.unmortgageCost : street.houseCost;
}

/**
 * Returns why a street's next house should wait for a turn, or null if it should not. Waiting loses the rent that the
 * house could earn in this round, and building risks its sale at half price after the bot's own next roll.
 */
function reasonToWait(
  table: Table,
  seat: number,
  street: PropertySquare,
  { caution, savings }: Style,
): 'cost' | 'risk' | null {
  const cost = improvementCostOf(street);
  const left = fundsOf(table, seat) - cost;
  if (left < savings * table.rules.salary) return 'cost';
  const risk = chanceOfOwingOver(table, seat, left);
  if (risk === 0) return null;
  const visits = sum(opponentsOf(table, seat), (opponent) => {
    const landings = nextLandings(table, opponent);
    return sum(street.set, (square) => at(landings, square)) / street.set.length;
  });
  const isWorthIt = visits * rentPerDollar(street) * cost > caution * LOSS_AVERSION * risk * (cost / 2);
  return isWorthIt ? null : 'risk';
}

/** Whether unmortgaging a street or adding its next house is legal and worthwhile, ignoring the owner's cash. */
function isWorthImproving(table: Table, seat: number, street: PropertySquare): boolean {
  if (street.houses === street.maxHouses || !isInWholeSet(table, street)) return false;
  // Near the round limit, opponents have too few rolls left for an improvement to pay off.
  if (rentIncrease(table, street, street.maxHouses) * rollsAhead(table, seat) <= street.interest) return false;
  if (street.mortgaged) return true;
  if (!isNextToBuildOn(table, street)) return false;
  const { houses, hotels } = bankSupply(table);
  if (street.nextLevel < HOTEL) return houses > 0;
  return (
    hotels > 0 &&
    (houses >= HOUSE_SHORTAGE || !opponentsOf(table, seat).some((opponent) => needsHouses(table, opponent)))
  );
}

/** Returns the total number of future rolls by opponents from which a seat expects to earn rent. */
function rollsAhead(table: Table, seat: number): number {
  return sum(opponentsOf(table, seat), (opponent) => Math.min(HORIZON, turnsLeft(table, opponent)));
}

function needsHouses(table: Table, seat: number): boolean {
  return deedsOf(table, seat).some(
    (deed) => deed instanceof PropertySquare && deed.nextLevel < HOTEL && isInWholeSet(table, deed),
  );
}

/** Returns how often a seat's opponents land on each square, allowing for where they stand. */
function visitsByOpponents(table: Table, seat: number): number[] {
  const opponents = opponentsOf(table, seat).map((opponent) => nextLandings(table, opponent));
  return landingOdds(table).map((odds, square) => sum(opponents, (next) => odds + NEXT_ROLL_WEIGHT * at(next, square)));
}

/** Returns the best rise in a street's rent per dollar from adding houses. */
function rentPerDollar(street: PropertySquare): number {
  const { rents, houses, houseCost, levels } = street;
  const unmortgaging = street.mortgaged ? street.unmortgageCost : 0;
  const returns = levels
    .slice(houses + 1)
    .map((level, more) => (at(rents, level) - at(rents, houses)) / Math.max(1, unmortgaging + (more + 1) * houseCost));
  return Math.max(...returns);
}

function unmortgageOutsideSets(table: Table, seat: number, deeds: readonly BuyableSquare[]): MonopolyAdvice | null {
  if (!deeds.some(({ mortgaged }) => mortgaged)) return null;
  const spareCash = cashOf(table, seat) - 2 * expectedRent(table, seat, nextLandings(table, seat)) - UNMORTGAGE_RESERVE;
  const income = (deed: BuyableSquare): number => rentPerRoll(table, deed) * rollsAhead(table, seat);
  const candidates = deeds.filter(
    (deed) => deed.mortgaged && deed.unmortgageCost <= spareCash && income(deed) > deed.interest,
  );
  const deed = maxBy(candidates, (one) => income(one) / Math.max(1, one.unmortgageCost));
  if (deed === undefined) return null;
  return advise({ type: 'unmortgage', square: deed.index }, () => [
    `Lift ${nameInHint(deed)}: it should bring ${formatEstimate(table, income(deed))} in rent.`,
  ]);
}
