import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PluginBuild } from 'esbuild';
import { bundle } from '../scripts/bundle.js';
import { PROGRAM, Program, type ProgramOptions } from '../test/support/program.ts';

/** The pause between timed keys. It is longer than a frame at Ink's limit of 30 a second, so Ink never throttles one. */
const QUIET_MS = 45;

/** The bytes of output that one key press caused, and the milliseconds until the last byte arrived. */
export interface KeyCost {
  readonly bytes: number;
  readonly time: number;
}

/** The command line that starts the built program. */
export const OURS = [process.execPath, PROGRAM];

/** Builds the benchmark's baseline, in which unmodified Ink replaces our terminal driver. Returns its command line. */
export async function buildStock(): Promise<string[]> {
  const outdir = 'node_modules/.stock';
  const swap = (build: PluginBuild) =>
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

/** Waits until a terminal has received no output for `quietMs` milliseconds. */
async function untilQuiet(screen: { readonly lastOutput: number }, quietMs: number): Promise<void> {
  while (performance.now() - screen.lastOutput < quietMs) await sleep(quietMs / 3);
}

/** A program that runs in a true-colour pseudo-terminal, which records the timing and size of the program's output. */
export class TimedProgram extends Program {
  readonly started: number;
  lastOutput = 0;
  private bytes = 0;

  constructor(args: readonly string[], options: ProgramOptions) {
    const started = performance.now();
    super(args, { ...options, env: { COLORTERM: 'truecolor' } });
    this.started = started;
  }

  override receive(data: string): void {
    this.lastOutput = performance.now();
    this.bytes += Buffer.byteLength(data);
    super.receive(data);
    this.raw = '';
  }

  /** Waits until the program has written output after a given timestamp, and has then stopped writing. */
  async quietSince(timestamp: number): Promise<void> {
    await this.until(() => this.lastOutput > timestamp);
    await untilQuiet(this, QUIET_MS);
  }

  /** Presses a key, and measures the size and latency of the output that it causes. */
  async measure(key: string): Promise<KeyCost> {
    const { bytes } = this;
    const pressed = performance.now();
    this.press(key);
    await this.quietSince(pressed);
    return { bytes: this.bytes - bytes, time: this.lastOutput - pressed };
  }
}

/** Returns the milliseconds from starting the program until its main menu is completely drawn. */
export async function timeToMenu(command: readonly string[], home?: string): Promise<number> {
  const program = new TimedProgram([], { command, home });
  await program.until('? help');
  const time = program.lastOutput - program.started;
  await program.stop();
  return time;
}
