// Greedy building for `hard` in classic games: the street with the most expected rent for a dollar comes first.

import { at, maxBy, range, sum } from '../../../core/lists.ts';
import { bankSupply, deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { HOTEL } from '../../../games/monopoly/rules/rules.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { expectedRent, nextLandings } from '../shared/forecast.ts';
import { advise, approximately, buildingHint, nameOf } from '../shared/hints.ts';
import { landingOdds, rentIncrease, rentPerRoll } from '../shared/landing-odds.ts';
import { cashOf, fundsOf, isInWholeSet, isNextInSet, turnsLeft } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { mortgageOutsideSets } from './raising-cash.ts';

/** How many rounds of rent count, where the game has that many left. */
const HORIZON = 25;

/** The funds to keep, as a multiple of the rent that the next roll should cost. */
const RESERVE_IN_RENTS = 2;

/** For how many of a rival's rolls the next one counts, in choosing where to build. */
const NEXT_ROLL_WEIGHT = 0.3;

/** With fewer houses than this in the bank, a hotel would hand houses to rivals. */
const HOUSE_SHORTAGE = 10;

/** The cash to keep when lifting a deed outside any set, so that it is not mortgaged again at the next rent. */
const UNMORTGAGE_RESERVE = 200;

/** Builds on the seat's sets, mortgaging its other deeds if need be, and lifts those when nothing is left to build. */
export function decideClassicBuilding(table: Table, seat: number): MonopolyAdvice | null {
  const deeds = deedsOf(table, seat);
  const streets = deeds
    .filter((deed) => deed instanceof PropertySquare)
    .filter((deed) => isWorthImproving(table, seat, deed));
  const street = maxBy(streets, (one) => rentPerDollar(table, seat, one));
  const reserve = RESERVE_IN_RENTS * expectedRent(table, seat, nextLandings(table, seat));
  if (street === undefined)
    return unmortgageOutsideSets(table, seat, deeds, cashOf(table, seat) - reserve - UNMORTGAGE_RESERVE);

  const cost = street.mortgaged ? street.unmortgageCost : street.houseCost;
  if (cost + reserve > fundsOf(table, seat)) return null;
  if (cost > cashOf(table, seat)) return mortgageOutsideSets(table, seat, cost, 'to build');
  if (street.mortgaged) {
    return advise({ type: 'unmortgage', square: street.index }, () => [
      `Lift ${nameOf(street)}: for ${money(table, cost)} you can build on its set.`,
    ]);
  }
  return advise({ type: 'build', square: street.index }, () => [buildingHint(table, street)]);
}

/** Whether a street is next in its set to be lifted or built on, cash aside, and that is worth doing. */
function isWorthImproving(table: Table, seat: number, street: PropertySquare): boolean {
  if (street.houses === street.maxHouses || !isInWholeSet(table, street)) return false;
  // As the last round ends, nobody is left to pay rent.
  if (rentIncrease(table, street, street.maxHouses) * rollsAhead(table, seat) <= street.interest) return false;
  if (street.mortgaged) return true;
  if (!isNextInSet(table, street)) return false;
  const { houses, hotels } = bankSupply(table);
  if (street.houses < HOTEL - 1) return houses > 0;
  return hotels > 0 && (houses >= HOUSE_SHORTAGE || !rivalsOf(table, seat).some((rival) => needsHouses(table, rival)));
}

/** How many rolls of its rivals a seat can count on for rent. */
function rollsAhead(table: Table, seat: number): number {
  return sum(rivalsOf(table, seat), (rival) => Math.min(HORIZON, turnsLeft(table, rival)));
}

function needsHouses(table: Table, seat: number): boolean {
  return deedsOf(table, seat).some((deed) => deed.houses < HOTEL - 1 && isInWholeSet(table, deed));
}

/** The most rent for a dollar that building on from here gives, with an eye on where rivals stand. */
function rentPerDollar(table: Table, seat: number, street: PropertySquare): number {
  const { index, rents, houses, houseCost, maxHouses } = street;
  const odds = at(landingOdds(table), index);
  const visits = sum(rivalsOf(table, seat), (rival) => odds + NEXT_ROLL_WEIGHT * at(nextLandings(table, rival), index));
  const unmortgaging = street.mortgaged ? street.unmortgageCost : 0;
  const returns = range(maxHouses - houses).map(
    (more) => (at(rents, houses + more + 1) - at(rents, houses)) / Math.max(1, unmortgaging + (more + 1) * houseCost),
  );
  return visits * Math.max(...returns);
}

function unmortgageOutsideSets(
  table: Table,
  seat: number,
  deeds: readonly BuyableSquare[],
  spareCash: number,
): MonopolyAdvice | null {
  const income = (deed: BuyableSquare): number => rentPerRoll(table, deed) * rollsAhead(table, seat);
  const candidates = deeds.filter(
    (deed) => deed.mortgaged && deed.unmortgageCost <= spareCash && income(deed) > deed.interest,
  );
  const deed = maxBy(candidates, (one) => income(one) / Math.max(1, one.unmortgageCost));
  if (deed === undefined) return null;
  return advise({ type: 'unmortgage', square: deed.index }, () => [
    `Lift ${nameOf(deed)}: it should bring ${approximately(table, income(deed))} in rent.`,
  ]);
}
