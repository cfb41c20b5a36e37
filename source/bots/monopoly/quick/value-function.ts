// The value function for backward induction, sampled on a grid with linear interpolation. One step backwards is a
// convolution with the probability distribution of one turn's outcomes.

import { clamp, sum } from '../../../core/lists.ts';

/** The number of grid points of a value function on each side of zero. Values in between are interpolated. */
const POINTS_PER_SIDE = 32;
const POINTS = 2 * POINTS_PER_SIDE + 1;

/** A scratch buffer for the convolution kernel, reused because one decision takes dozens of convolutions. */
const weights = new Float64Array(2 * POINTS + 2);

/** A possible change in a player's lead, and its probability. */
export interface Outcome {
  readonly amount: number;
  readonly chance: number;
}

/** A seat's win probability as a function of its lead in score, at one point in the game. */
export class ValueFunction {
  private constructor(
    private readonly step: number,
    private readonly chances: readonly number[],
  ) {}

  /** Tabulates win probability for score leads from `-maxLead` to `maxLead`. Beyond those it is constant. */
  static of(maxLead: number, chanceAt: (lead: number) => number): ValueFunction {
    const step = maxLead / POINTS_PER_SIDE;
    const chances: number[] = [];
    for (let point = -POINTS_PER_SIDE; point <= POINTS_PER_SIDE; point++) chances.push(chanceAt(point * step));
    return new ValueFunction(step, chances);
  }

  /** Returns the win probability for a given lead in score, by linear interpolation. */
  at(lead: number): number {
    const place = lead / this.step + POINTS_PER_SIDE;
    const below = Math.floor(place);
    return (below + 1 - place) * this.point(below) + (place - below) * this.point(below + 1);
  }

  /**
   * Moves one step back in time. In the step, the player pays `cost`, and at most one of the random `outcomes` happens.
   * This object gives the win probability for each lead after the step. The result gives it for each lead before the
   * step.
   */
  stepBack(outcomes: readonly Outcome[], cost = 0): ValueFunction {
    if (outcomes.length === 0 && cost === 0) return this;
    weights.fill(0);
    let chanceOfNone = 1;
    for (const { amount, chance } of outcomes) {
      this.addWeight(amount - cost, chance);
      chanceOfNone -= chance;
    }
    this.addWeight(-cost, chanceOfNone);

    const chances = this.chances.slice().fill(0);
    for (let place = 0; place < weights.length; place++) {
      const weight = weights[place] ?? 0;
      if (weight !== 0) addShifted(chances, this.chances, place - POINTS, weight);
    }
    return new ValueFunction(this.step, chances);
  }

  /**
   * Returns the win probabilities of a player who may be offered a choice, such as buying a street. The offer comes
   * with probability `chanceOfOption`, and `other` gives the win probabilities after accepting. The player accepts only
   * if that improves their chances.
   */
  withOption(other: ValueFunction, chanceOfOption: number): ValueFunction {
    const chances = this.chances.slice();
    for (let point = 0; point < POINTS; point++) {
      const chance = chances[point] ?? 0;
      chances[point] = chance + chanceOfOption * Math.max(0, (other.chances[point] ?? 0) - chance);
    }
    return new ValueFunction(this.step, chances);
  }

  /** Adds a possible change in score to a convolution kernel, split between the two nearest grid points. */
  private addWeight(amount: number, chance: number): void {
    const place = clamp(amount / this.step, -POINTS, POINTS) + POINTS;
    const below = Math.floor(place);
    weights[below] = (weights[below] ?? 0) + chance * (below + 1 - place);
    weights[below + 1] = (weights[below + 1] ?? 0) + chance * (place - below);
  }

  private point(point: number): number {
    return this.chances[clamp(point, 0, POINTS - 1)] ?? 0;
  }
}

/** Returns the expected change in a player's lead from a list of random outcomes. */
export function meanOf(outcomes: readonly Outcome[]): number {
  return sum(outcomes, ({ amount, chance }) => amount * chance);
}

/** Returns the variance of the sum of random outcomes, assuming that they are rare and independent. */
export function varianceOf(outcomes: readonly Outcome[]): number {
  return sum(outcomes, ({ amount, chance }) => amount * amount * chance);
}

function addShifted(totals: number[], chances: readonly number[], shift: number, weight: number): void {
  const last = chances.length - 1;
  for (let point = 0; point <= last; point++) {
    totals[point] = (totals[point] ?? 0) + weight * (chances[clamp(point + shift, 0, last)] ?? 0);
  }
}
