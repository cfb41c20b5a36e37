import type { CommandLine } from './arguments/command-line.ts';

/** Whether a command's report goes to a terminal that can show pictures in colour, and has not been asked to be plain. */
export function isStyledOutput({ flags }: CommandLine): boolean {
  return process.stdout.isTTY && !flags.has('plain') && process.env.TERM !== 'dumb';
}

/** Writes lines to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** Shows a terminal how far some work has come, in the place of the last such line. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(48)}\r`);
}
