/** A summary of some whole numbers. */
export interface Summary {
  readonly mean: number;
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

/** Counts how often each whole number comes up. Its memory depends on their range, not on how many there are. */
export class Histogram {
  private readonly counts = new Map<number, number>();
  private total = 0;
  private size = 0;

  /** Counts one more. */
  add(value: number): void {
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
    this.total += value;
    this.size++;
  }

  /** The share of all numbers that were this one. */
  shareOf(value: number): number {
    return this.size === 0 ? 0 : (this.counts.get(value) ?? 0) / this.size;
  }

  /** A summary of the numbers, or null if there are none. */
  summary(): Summary | null {
    const values = [...this.counts.keys()].sort((a, b) => a - b);
    let seen = 0;
    const median = values.find((value) => {
      seen += this.counts.get(value) ?? 0;
      return 2 * seen >= this.size;
    });
    return median === undefined
      ? null
      : { mean: this.total / this.size, least: Math.min(...values), median, most: Math.max(...values) };
  }
}

/** Wilson's 95% interval for a share of wins, which stays honest near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const margin = z * Math.sqrt(Math.max(0, (wins * (games - wins)) / games) + (z * z) / 4);
  return [Math.max(0, (centre - margin) / (games + z * z)), Math.min(1, (centre + margin) / (games + z * z))];
}
