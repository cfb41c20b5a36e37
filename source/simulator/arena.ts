import { setFlagsFromString } from 'node:v8';
import { Tinypool } from 'tinypool';
import { range } from '../core/lists.ts';
import type { Fault } from './external/external-game.ts';
import type { GameQueue } from './game-queue.ts';
import { Tally } from './tally.ts';
import type { ArenaSetup, Job, JobResult } from './worker.ts';

/** The outcome of a simulator run: the tally of its games, and the fault of any external program that stopped it. */
export interface ArenaResult {
  readonly tally: Tally;
  readonly fault: Fault | null;
}

/** Plays a queue of simulated games on up to `jobs` threads. All threads and external programs have ended on return. */
export async function runArena(setup: ArenaSetup, queue: GameQueue, jobs: number): Promise<ArenaResult> {
  // V8 optimises property access for at most four object shapes by default, and squares, moves and events have more.
  setFlagsFromString('--max-valid-polymorphic-map-count=12');
  const threads = Math.min(jobs, setup.games);
  const pool = new Tinypool({
    // The build bundles `worker.ts` as `arena-worker.js`, in the same folder as this code.
    filename: new URL('arena-worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
  });
  const job: Job = { ...setup, memory: queue.memory };
  const runs: Promise<JobResult>[] = range(threads).map(() => pool.run(job));
  try {
    const results = await Promise.all(runs);
    const tally = new Tally(setup.bots.length);
    for (const result of results) tally.merge(result.tally);
    return { tally, fault: results.find(({ fault }) => fault !== null)?.fault ?? null };
  } finally {
    // Even if one thread has failed, the other threads must be given time to end their external programs.
    queue.stop();
    await Promise.allSettled(runs);
    await pool.destroy();
  }
}
