/** The mean, minimum, median and maximum of a list of integers. */
export interface Summary {
  readonly mean: number;
  readonly least: number;
  readonly median: number;
  readonly most: number;
}

/** A histogram as plain data without methods, as it arrives from a worker thread. */
export type HistogramData = Pick<Histogram, 'counts'>;

/** A histogram of non-negative integers. Memory use depends on the largest value, not on the sample size. */
export class Histogram {
  /** A histogram's counts, indexed by the integer counted. The array has holes for integers that never occurred. */
  readonly counts: number[] = [];
  /** The number of values added to the histogram. */
  size = 0;
  /** The sum of the values added to the histogram. */
  total = 0;

  /** Adds a value to the histogram, once or several times. */
  add(value: number, times: number = 1): void {
    this.counts[value] = (this.counts[value] ?? 0) + times;
    this.size += times;
    this.total += value * times;
  }

  /** Adds all the counts of another histogram to this one. */
  merge({ counts }: HistogramData): void {
    counts.forEach((times, value) => {
      this.add(value, times);
    });
  }

  /** Returns the fraction of the histogram's values that equal `value`. */
  shareOf(value: number): number {
    return this.size === 0 ? 0 : (this.counts[value] ?? 0) / this.size;
  }

  /** Returns the mean, minimum, median and maximum, or null if the histogram is empty. */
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

/** Returns the 95% Wilson confidence interval for a win rate, which stays accurate for rates near 0 and 1. */
export function wilsonInterval(wins: number, games: number): [low: number, high: number] {
  if (games === 0) return [0, 1];
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const margin = z * Math.sqrt(Math.max(0, (wins * (games - wins)) / games) + (z * z) / 4);
  return [Math.max(0, (centre - margin) / (games + z * z)), Math.min(1, (centre + margin) / (games + z * z))];
}
