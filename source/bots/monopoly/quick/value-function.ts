// The value function of the backward induction, on a grid with linear interpolation. One step back is a convolution with
// the distribution of a turn's outcomes.

import { clamp, sum } from '../../../core/lists.ts';

/** A value function is kept at this many leads on each side of a tie, and is straight between them. */
const POINTS_PER_SIDE = 32;
const POINTS = 2 * POINTS_PER_SIDE + 1;

/** Working space, because a decision takes dozens of steps: a weight for each whole shift. */
const weights = new Float64Array(2 * POINTS + 2);

/** A change in the lead, and its chance. */
export interface Outcome {
  readonly amount: number;
  readonly chance: number;
}

/** The chance of finishing ahead, for each lead that a seat may have at some moment. */
export class ValueFunction {
  private constructor(
    private readonly step: number,
    private readonly chances: readonly number[],
  ) {}

  /** Samples a function, for leads up to `maxLead` either way. Beyond that it is level. */
  static of(maxLead: number, chanceAt: (lead: number) => number): ValueFunction {
    const step = maxLead / POINTS_PER_SIDE;
    const chances: number[] = [];
    for (let point = -POINTS_PER_SIDE; point <= POINTS_PER_SIDE; point++) chances.push(chanceAt(point * step));
    return new ValueFunction(step, chances);
  }

  /** The chance with this lead. */
  at(lead: number): number {
    const place = lead / this.step + POINTS_PER_SIDE;
    const below = Math.floor(place);
    return (below + 1 - place) * this.point(below) + (place - below) * this.point(below + 1);
  }

  /** The function one moment earlier, when a cost is still to be paid and at most one of the outcomes is still to come. */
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

  /** The function when, with some chance, the seat may switch to another at the leads where that one is better. */
  withOption(other: ValueFunction, chanceOfOption: number): ValueFunction {
    const chances = this.chances.slice();
    for (let point = 0; point < POINTS; point++) {
      const chance = chances[point] ?? 0;
      chances[point] = chance + chanceOfOption * Math.max(0, (other.chances[point] ?? 0) - chance);
    }
    return new ValueFunction(this.step, chances);
  }

  /** Shares a chance between the two whole shifts nearest to an amount. */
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

/** What some outcomes do to a lead on average. */
export function meanOf(outcomes: readonly Outcome[]): number {
  return sum(outcomes, ({ amount, chance }) => amount * chance);
}

/** The variance of some outcomes, each of which is rare and comes regardless of the others. */
export function varianceOf(outcomes: readonly Outcome[]): number {
  return sum(outcomes, ({ amount, chance }) => amount * amount * chance);
}

function addShifted(totals: number[], chances: readonly number[], shift: number, weight: number): void {
  const last = chances.length - 1;
  for (let point = 0; point <= last; point++) {
    totals[point] = (totals[point] ?? 0) + weight * (chances[clamp(point + shift, 0, last)] ?? 0);
  }
}
