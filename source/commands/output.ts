import type { CommandLine } from './command-line.ts';

/** Whether a command's report goes to a terminal that can show pictures in colour, and has not been asked to be plain. */
export function isStyledOutput({ flags }: CommandLine): boolean {
  return process.stdout.isTTY && !flags.has('plain') && process.env.TERM !== 'dumb';
}

/** Writes lines to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}
