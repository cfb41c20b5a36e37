import type { CommandLine } from './arguments/command-line.ts';

/** Returns whether output may use colour and graphics: it goes to a capable terminal, and `--plain` was not given. */
export function isStyledOutput({ flags }: CommandLine): boolean {
  return process.stdout.isTTY && !flags.has('plain') && process.env.TERM !== 'dumb';
}

/** Writes lines to standard output. */
export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(''));
}

/** Shows a progress message on the terminal, overwriting the previous one. An empty text clears the message. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text.padEnd(48)}\r`);
}
