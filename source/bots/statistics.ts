/** A summary of some whole numbers. */
export interface Summary {
  readonly mean: number;
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

/** A histogram without its methods, as it arrives from another thread. */
export type HistogramData = Pick<Histogram, 'counts'>;

/** Counts how often each whole number from 0 up comes. Its memory depends on their range, not on how many there are. */
export class Histogram {
  /** By value. There are holes for those that never came. */
  readonly counts: number[] = [];
  /** How many numbers there were, and their sum. */
  size = 0;
  total = 0;

  /** Counts a number, once or several times. */
  add(value: number, times: number = 1): void {
    this.counts[value] = (this.counts[value] ?? 0) + times;
    this.size += times;
    this.total += value * times;
  }

  /** Counts all the numbers of another histogram. */
  merge({ counts }: HistogramData): void {
    counts.forEach((times, value) => {
      this.add(value, times);
    });
  }

  /** The share of all numbers that were this one. */
  shareOf(value: number): number {
    return this.size === 0 ? 0 : (this.counts[value] ?? 0) / this.size;
  }

  /** A summary of the numbers, or null if there are none. */
  summary(): Summary | null {
    const { counts, size, total } = this;
    if (size === 0) return null;
    let seen = 0;
    const median = counts.findIndex((times = 0) => {
      seen += times;
      return 2 * seen >= size;
    });
    return { mean: total / size, least: counts.findIndex((times) => times > 0), median, most: counts.length - 1 };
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
