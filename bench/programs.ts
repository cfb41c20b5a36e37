import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../scripts/bundle.js';
import { PROGRAM, Program } from '../test/support/program.ts';

/** Longer than Ink's own limit of 30 frames a second makes a key wait, so that the baseline is never held up by it. */
const QUIET_MS = 45;

/** The built program. */
export const OURS = [process.execPath, PROGRAM];

/** Builds the same program with stock Ink in place of the terminal layer, and gives its command. */
export async function buildStock(): Promise<string[]> {
  const outdir = 'node_modules/.stock';
  const swap = (build) =>
    build.onResolve({ filter: /\/driver\.ts$/ }, () => ({ path: resolve('bench/stock-driver.tsx') }));
  await bundle({
    entryPoints: ['source/cli.tsx'],
    outdir,
    outExtension: { '.js': '.mjs' },
    splitting: true,
    minify: true,
    plugins: [{ name: 'stock', setup: swap }],
  });
  return [process.execPath, resolve(outdir, 'cli.mjs')];
}

/** Waits until a screen has had no output for some milliseconds. */
export async function untilQuiet(screen, quietMs: number): Promise<void> {
  while (performance.now() - screen.lastOutput < quietMs) await sleep(quietMs / 3);
}

/** A program in a true-colour pseudo-terminal, with the means to time it. */
export class TimedProgram extends Program {
  constructor(args, options) {
    const started = performance.now();
    super(args, { ...options, env: { COLORTERM: 'truecolor' } });
    this.started = started;
  }

  receive(data) {
    this.lastOutput = performance.now();
    this.bytes = (this.bytes ?? 0) + Buffer.byteLength(data);
    super.receive(data);
    this.raw = '';
  }

  /** Waits until output has come since a moment, and has then stopped. */
  async quietSince(moment: number): Promise<void> {
    await this.until(() => this.lastOutput > moment);
    await untilQuiet(this, QUIET_MS);
  }

  /** The bytes that a key causes, and the time until the last of them has arrived. */
  async measure(key: string): Promise<{ bytes: number; time: number }> {
    const { bytes } = this;
    const pressed = performance.now();
    this.press(key);
    await this.quietSince(pressed);
    return { bytes: this.bytes - bytes, time: this.lastOutput - pressed };
  }
}

/** The time from starting a command until its menu has arrived whole. */
export async function timeToMenu(command: readonly string[], home?: string): Promise<number> {
  const program = new TimedProgram([], { command, home });
  await program.until('? help');
  const time = program.lastOutput - program.started;
  await program.stop();
  return time;
}
