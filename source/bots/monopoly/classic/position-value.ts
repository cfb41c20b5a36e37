// The evaluation function of `hard` in classic games, in dollars: what a seat has, and its expected rent over a fixed
// horizon. It assumes long-run landing odds, and that the seat spends its funds on its best sets first.

import { at, sum } from '../../../core/lists.ts';
import { deedsOf, setOf } from '../../../games/monopoly/holdings.ts';
import { rivalsOf } from '../../../games/monopoly/seats.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../../games/monopoly/table.ts';
import { rentIncrease, rentPerRoll } from '../shared/landing-odds.ts';
import { fundsOf, isInWholeSet, turnsLeft } from '../shared/position.ts';
import { liquidValueOf, netWorthOf } from './heuristics.ts';

/** How many rounds of rent count, where the game has that many left. */
const HORIZON = 25;

/** While the end is beyond the horizon, only this share of a deed's price counts, for sale or mortgage. */
const RESALE_SHARE = 0.7;

/** The cash that is expected to come in soon enough to build with. */
const EXPECTED_INCOME = 200;

/** The chance of finishing a colour set that is all but whole. */
const CHANCE_OF_SET = 0.15;

/** How many rolls of its rivals a seat can count on for rent. */
export function rollsAhead(table: Table, seat: number): number {
  return sum(rivalsOf(table, seat), (rival) => Math.min(HORIZON, turnsLeft(table, rival)));
}

/** What a seat has, and the rent that it should take once it has built what it can pay for. */
export function positionValueOf(table: Table, seat: number): number {
  const deeds = deedsOf(table, seat);
  const resale = turnsLeft(table, seat) < HORIZON ? 1 : RESALE_SHARE;
  const held = sum(deeds, (deed) => netWorthOf(deed) - (1 - resale) * deed.price);
  const rents = sum(
    deeds,
    (deed) => rentPerRoll(table, deed) * (deed.mortgaged ? 0.5 : 1) + partialSetRentOf(table, deed),
  );
  return liquidValueOf(table, seat) + held + rollsAhead(table, seat) * (rents + rentFromBuilding(table, seat, deeds));
}

function partialSetRentOf(table: Table, deed: BuyableSquare): number {
  if (!(deed instanceof PropertySquare)) return 0;
  const share = deed.ownedInSet(table.squares, deed.owner) / deed.set.length;
  return CHANCE_OF_SET * share * rentIncrease(table, deed, deed.maxHouses);
}

/** The further rent for each roll that a seat's funds would buy, spent on its best sets first. */
function rentFromBuilding(table: Table, seat: number, deeds: readonly BuyableSquare[]): number {
  const sets = deeds
    .filter((deed) => deed.index === deed.set[0] && isInWholeSet(table, deed))
    .map((deed) => setOf(table, deed).filter((street) => street instanceof PropertySquare));
  if (sets.length === 0) return 0;
  let funds = fundsOf(table, seat) + EXPECTED_INCOME;
  let total = 0;
  while (sets.length > 0 && funds > 0) {
    const builds = sets.map((set) => buildOut(table, set, funds));
    const chosen = builds.reduce((a, b) => (b.rent > a.rent ? b : a));
    sets.splice(builds.indexOf(chosen), 1);
    funds -= chosen.cost;
    total += chosen.rent;
  }
  return total;
}

function buildOut(table: Table, set: readonly PropertySquare[], funds: number): { cost: number; rent: number } {
  let cost = sum(set, (street) => (street.mortgaged ? street.unmortgageCost : 0));
  let rent = 0;
  for (let houses = 1; houses <= at(set, 0).maxHouses; houses++) {
    for (const street of set) {
      if (street.houses >= houses) continue;
      const share = Math.min(1, (funds - cost) / Math.max(1, street.houseCost));
      if (share <= 0) return { cost, rent };
      cost += street.houseCost;
      rent += share * (rentIncrease(table, street, houses) - rentIncrease(table, street, houses - 1));
    }
  }
  return { cost, rent };
}
