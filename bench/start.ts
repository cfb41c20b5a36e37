import { execFileSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { range } from '../source/core/lists.ts';
import { PROGRAM } from '../test/support/program.ts';
import { median, ms, printHeader, printRow } from './figures.ts';
import { TimedProgram, timeToMenu } from './programs.ts';

const STARTS = 21;

/**
 * Measures the time to the menu's first frame against `node -e 0`, on a first run and with Node's compile cache filled.
 * `NODES` may list the paths of other Node executables to measure too.
 */
export async function benchStart(): Promise<void> {
  printHeader(["To the menu's first frame", '`node -e 0`', 'First run', 'Ratio', 'Later runs', 'Ratio']);
  for (const node of [process.execPath, ...(process.env.NODES?.split(delimiter) ?? [])]) {
    const command = [node, PROGRAM];
    const usedHome = await runOnce(command);
    const times: Record<'bare' | 'first' | 'later', number[]> = { bare: [], first: [], later: [] };
    for (const _start of range(STARTS)) {
      times.bare.push(await timeBareNode(node));
      times.first.push(await timeToMenu(command));
      times.later.push(await timeToMenu(command, usedHome));
    }
    const bare = median(times.bare);
    printRow([
      `Node ${execFileSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim()}`,
      ms(bare),
      ...[times.first, times.later].map(median).flatMap((time) => [ms(time), `${(time / bare).toFixed(1)}×`]),
    ]);
  }
}

/** Opens the menu and quits, since Node writes its compile cache only on a normal exit. Returns the home folder. */
async function runOnce(command: readonly string[]): Promise<string> {
  const program = new TimedProgram([], { command });
  await program.until('? help');
  program.press('ctrlC');
  await program.exited;
  return program.home;
}

async function timeBareNode(node: string): Promise<number> {
  const program = new TimedProgram(['-e', '0'], { command: [node] });
  await new Promise((done) => program.child.onExit(done));
  return performance.now() - program.started;
}
