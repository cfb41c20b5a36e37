import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { sum } from '../source/core/lists.ts';

/** The value that a share of the figures does not exceed. */
export function quantile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * figures.length) - 1)];
}

/** The middle one of some figures. */
export function median(figures: readonly number[]): number {
  return quantile(figures, 0.5);
}

/** The mean of some shares, in per cent, with its 95% interval. */
export function meanShare(shares: readonly number[]): string {
  const mean = sum(shares, (share) => share) / shares.length;
  const variance = sum(shares, (share) => (share - mean) ** 2) / (shares.length - 1);
  return `${(100 * mean).toFixed(1)}% ± ${(196 * Math.sqrt(variance / shares.length)).toFixed(1)}`;
}

/** A time in milliseconds. */
export function ms(time: number): string {
  return `${time.toFixed(time < 1 ? 2 : time < 100 ? 1 : 0)} ms`;
}

/** A process's resident memory, in megabytes. */
export function memoryOf(pid: number): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}

/** The processor time that all threads of a process have had, in milliseconds. It needs Linux. */
export function processorTimeOf(pid: number): number {
  const nanoseconds = (thread: string) =>
    Number(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8').split(' ')[0]);
  return sum(readdirSync(`/proc/${pid}/task`), nanoseconds) / 1e6;
}

/** Prints a Markdown table. */
export function printTable(heads: readonly string[], rows: readonly (readonly string[])[]): void {
  const rule = heads.map((_head, column) => (column === 0 ? '---' : '--:'));
  console.log(`${[heads, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
