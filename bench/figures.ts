import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { at, sum } from '../source/core/lists.ts';

/** Returns a quantile of some measurements, such as the 99th percentile for a `share` of 0.99. */
export function quantile(figures: readonly number[], share: number): number {
  return at(
    figures.toSorted((a, b) => a - b),
    Math.max(0, Math.ceil(share * figures.length) - 1),
  );
}

/** Returns the median of some measurements. */
export function median(figures: readonly number[]): number {
  return quantile(figures, 0.5);
}

/** Formats the mean of some proportions as a percentage, with its 95% confidence interval. */
export function meanShare(shares: readonly number[]): string {
  const mean = sum(shares, (share) => share) / shares.length;
  const variance = sum(shares, (share) => (share - mean) ** 2) / (shares.length - 1);
  return `${(100 * mean).toFixed(1)}% ± ${(196 * Math.sqrt(variance / shares.length)).toFixed(1)}`;
}

/** Formats a duration in milliseconds, with fewer decimal places for longer durations. */
export function ms(time: number): string {
  return `${time.toFixed(time < 1 ? 2 : time < 100 ? 1 : 0)} ms`;
}

/** Returns a process's resident memory, in megabytes. */
export function memoryOf(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

/** Returns the processor time used by all the threads of a process, in milliseconds. Works only on Linux. */
export function processorTimeOf(pid: number): number {
  const nanoseconds = (thread: string) =>
    Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' ')[0]);
  return sum(readdirSync(`/proc/${pid}/task`), nanoseconds) / 1e6;
}

/** Prints the header of a Markdown grid whose rows will follow as they are measured. */
export function printHeader(headers: readonly string[]): void {
  console.log();
  printRow(headers);
  printRow(headers.map((_header, column) => (column === 0 ? '---' : '--:')));
}

/** Prints one row of a Markdown grid. */
export function printRow(cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
