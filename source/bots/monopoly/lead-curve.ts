import { clamp, sum } from '../../core/lists.ts';

/** A curve is kept at this many leads on each side of a tie, and is straight between them. */
const SIDE = 32;
const POINTS = 2 * SIDE + 1;

/** Working space, because a decision takes dozens of curves: a weight for each whole shift. */
const weights = new Float64Array(2 * POINTS + 2);

/** A change in the lead, and its chance. */
export interface Swing {
  readonly amount: number;
  readonly chance: number;
}

/** The chance of finishing ahead, for each lead that a seat may have at some moment. */
export class LeadCurve {
  private readonly step: number;
  private readonly chances: readonly number[];

  private constructor(step: number, chances: readonly number[]) {
    this.step = step;
    this.chances = chances;
  }

  /** The curve of a function, for leads up to `reach` either way. Beyond that it is level. */
  static of(reach: number, chanceAt: (lead: number) => number): LeadCurve {
    const step = reach / SIDE;
    const chances: number[] = [];
    for (let point = -SIDE; point <= SIDE; point++) chances.push(chanceAt(point * step));
    return new LeadCurve(step, chances);
  }

  /** The chance with this lead. */
  at(lead: number): number {
    const place = lead / this.step + SIDE;
    const below = Math.floor(place);
    return (below + 1 - place) * this.point(below) + (place - below) * this.point(below + 1);
  }

  /** The curve one moment earlier, when a cost is still to be paid and at most one of the swings is still to come. */
  before(swings: readonly Swing[], cost = 0): LeadCurve {
    if (swings.length === 0 && cost === 0) return this;
    weights.fill(0);
    let quiet = 1;
    for (const { amount, chance } of swings) {
      this.weigh(amount - cost, chance);
      quiet -= chance;
    }
    this.weigh(-cost, quiet);

    const chances = this.chances.slice().fill(0);
    for (let place = 0; place < weights.length; place++) {
      const weight = weights[place] ?? 0;
      if (weight !== 0) addShifted(chances, this.chances, place - POINTS, weight);
    }
    return new LeadCurve(this.step, chances);
  }

  /** The curve when, with some chance, the seat may switch to another at the leads where that one is better. */
  orElse(other: LeadCurve, offered: number): LeadCurve {
    const chances = this.chances.slice();
    for (let point = 0; point < POINTS; point++) {
      const chance = chances[point] ?? 0;
      chances[point] = chance + offered * Math.max(0, (other.chances[point] ?? 0) - chance);
    }
    return new LeadCurve(this.step, chances);
  }

  /** Shares a chance between the two whole shifts nearest to an amount. */
  private weigh(amount: number, chance: number): void {
    const place = clamp(amount / this.step, -POINTS, POINTS) + POINTS;
    const below = Math.floor(place);
    weights[below] = (weights[below] ?? 0) + chance * (below + 1 - place);
    weights[below + 1] = (weights[below + 1] ?? 0) + chance * (place - below);
  }

  private point(point: number): number {
    return this.chances[clamp(point, 0, POINTS - 1)] ?? 0;
  }
}

/** What some swings do to a lead on average. */
export function meanOf(swings: readonly Swing[]): number {
  return sum(swings, ({ amount, chance }) => amount * chance);
}

/** The variance of some swings, each of which is rare and comes regardless of the others. */
export function varianceOf(swings: readonly Swing[]): number {
  return sum(swings, ({ amount, chance }) => amount * amount * chance);
}

function addShifted(totals: number[], chances: readonly number[], shift: number, weight: number): void {
  const last = chances.length - 1;
  for (let point = 0; point <= last; point++) {
    totals[point] = (totals[point] ?? 0) + weight * (chances[clamp(point + shift, 0, last)] ?? 0);
  }
}
