// The facts about a board that the win-probability evaluator needs, computed once per game. The evaluator's inputs are
// scaled by these figures, so that one set of weights works for any board and currency.

import { at, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { setOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../../games/monopoly/model/table.ts';
import { deedsAmong } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { landingOdds } from '../shared/landing-odds.ts';

/**
 * A typical budget for houses, as a multiple of the mean deed price. The model that estimates win probability values a
 * colour set by the extra rent that the set would earn if this budget were spent on houses there.
 */
const USUAL_BUDGET = 5;

/**
 * The cost and benefit of buying some houses. The rent that the owner collects when an opponent rolls is a random
 * amount. `rent` is the rise in that amount's mean. `squaredRent` is the rise in the mean of its square, used to
 * estimate risk.
 */
export interface BuildStep {
  readonly cost: number;
  readonly rent: number;
  readonly squaredRent: number;
}

/** A set of deeds: the streets of one colour, the railroads or the utilities. */
export interface SetModel {
  readonly squares: readonly number[];
  /** The cost and added rent of each successive house on all of a set's streets. Empty for railroads and utilities. */
  readonly levels: readonly BuildStep[];
  /** The set's rent potential: the expected rent per roll that a typical budget of houses would add. */
  readonly potential: number;
}

/** The facts about a Monopoly board that the win-probability evaluator needs. */
export interface BoardModel {
  /** The mean list price of the board's deeds, which is the unit of money when estimating win probabilities. */
  readonly unit: number;
  readonly deeds: number;
  readonly sets: readonly SetModel[];
  readonly odds: readonly number[];
  readonly salaryPerRoll: number;
}

/** Returns the facts about a Monopoly board that are needed to estimate win probabilities, cached per game. */
export const boardModelOf: (table: Table) => BoardModel = cachePerGame((table) => {
  const deeds = deedsAmong(table.squares);
  const unit = Math.max(1, sum(deeds, ({ price }) => price) / Math.max(1, deeds.length));
  const odds = landingOdds(table);
  const sets = deeds
    .filter(({ index, set }) => index === set[0])
    .map((deed): SetModel => {
      const streets = setOf(table, deed).filter((street) => street instanceof PropertySquare);
      const built = streets[0]?.levels.slice(1) ?? [];
      const levels = built.map((next, houses) => stepBetween(streets, houses, next, odds));
      return { squares: deed.set, levels, potential: rentForBudget(levels, USUAL_BUDGET * unit).rent };
    });
  const salaryPerRoll = (table.rules.salary * meanRoll(table.rules)) / table.squares.length;
  return { unit, deeds: deeds.length, sets, odds, salaryPerRoll };
});

/** Returns the rent added by buying houses in the given order until a budget runs out, prorating the last purchase. */
export function rentForBudget(steps: readonly BuildStep[], budget: number): Omit<BuildStep, 'cost'> {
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

function stepBetween(
  streets: readonly PropertySquare[],
  houses: number,
  next: number,
  odds: readonly number[],
): BuildStep {
  const rise = (power: number): number =>
    sum(streets, ({ index, rents }) => {
      const now = at(rents, houses) * (houses === 0 ? 2 : 1);
      return at(odds, index) * Math.max(0, at(rents, next) ** power - now ** power);
    });
  return { cost: sum(streets, ({ houseCost }) => houseCost), rent: rise(1), squaredRent: rise(2) };
}
