// What the evaluator needs to know of a board, worked out once. All else is measured against this, so that the same
// weights serve any board and any currency.

import { at, range, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { setOf } from '../../../games/monopoly/model/holdings.ts';
import { cachePerGame } from '../../../games/monopoly/model/per-game.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { landingOdds } from '../shared/landing-odds.ts';

/** Sets are compared by the rent that this many units of money would build on them. */
const USUAL_BUDGET = 5;

/** Some building, and what it adds to the rent for each roll of a rival, and to the mean square of that rent. */
export interface BuildStep {
  readonly cost: number;
  readonly rent: number;
  readonly squaredRent: number;
}

/** The deeds of one colour, the railroads or the utilities. */
export interface SetModel {
  readonly squares: readonly number[];
  /** For a colour, each further house on all of its streets. Other sets have none. */
  readonly levels: readonly BuildStep[];
  /** The rent for each roll that a usual budget would build. */
  readonly strength: number;
}

/** A board as the evaluator sees it. */
export interface BoardModel {
  /** The unit of money: the mean price of a deed. */
  readonly unit: number;
  readonly deeds: number;
  readonly sets: readonly SetModel[];
  readonly odds: readonly number[];
  readonly salaryPerRoll: number;
}

/** The model of the board in play. */
export const boardModelOf: (table: Table) => BoardModel = cachePerGame((table) => {
  const deeds = table.squares.filter((square) => square instanceof BuyableSquare);
  const unit = Math.max(1, sum(deeds, ({ price }) => price) / Math.max(1, deeds.length));
  const odds = landingOdds(table);
  const sets = deeds
    .filter(({ index, set }) => index === set[0])
    .map((deed): SetModel => {
      const streets = setOf(table, deed).filter((street) => street instanceof PropertySquare);
      const levels = range(streets[0]?.maxHouses ?? 0).map((houses) => levelAbove(streets, houses, odds));
      return { squares: deed.set, levels, strength: affordable(levels, USUAL_BUDGET * unit).rent };
    });
  const salaryPerRoll = (table.rules.salary * MEAN_ROLL) / table.squares.length;
  return { unit, deeds: deeds.length, sets, odds, salaryPerRoll };
});

/** What a budget adds to the rent when it is spent on some steps in order. The last may be taken in part. */
export function affordable(steps: readonly BuildStep[], budget: number): Omit<BuildStep, 'cost'> {
  const built = { rent: 0, squaredRent: 0 };
  let left = budget;
  for (const step of steps) {
    if (left < 0) break;
    const share = step.cost <= left ? 1 : left / step.cost;
    left -= step.cost;
    built.rent += share * step.rent;
    built.squaredRent += share * step.squaredRent;
  }
  return built;
}

function levelAbove(streets: readonly PropertySquare[], houses: number, odds: readonly number[]): BuildStep {
  const rise = (power: number): number =>
    sum(streets, ({ index, rents }) => {
      const now = at(rents, houses) * (houses === 0 ? 2 : 1);
      return at(odds, index) * Math.max(0, at(rents, houses + 1) ** power - now ** power);
    });
  return { cost: sum(streets, ({ houseCost }) => houseCost), rent: rise(1), squaredRent: rise(2) };
}
