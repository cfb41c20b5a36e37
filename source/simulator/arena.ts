import { setFlagsFromString } from 'node:v8';
import { Tinypool } from 'tinypool';
import { range } from '../core/lists.ts';
import type { Fault } from './external/external-game.ts';
import type { GameQueue } from './game-queue.ts';
import { Tally } from './tally.ts';
import type { ArenaSetup, Job, JobResult } from './worker.ts';

/** The games that a run played, and the fault of an external program if one stopped it. */
export interface ArenaResult {
  readonly tally: Tally;
  readonly fault: Fault | null;
}

/** Plays a queue's games on at most this many threads. No thread or external program outlives it. */
export async function runArena(setup: ArenaSetup, queue: GameQueue, jobs: number): Promise<ArenaResult> {
  // Squares, moves and events each come in more than the four shapes for which V8 keeps fast code by default.
  setFlagsFromString('--max-valid-polymorphic-map-count=12');
  const threads = Math.min(jobs, setup.games);
  const pool = new Tinypool({
    // The build puts `worker.ts` there, beside this code.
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
    // If one thread has failed, the others still have their programs to end.
    queue.stop();
    await Promise.allSettled(runs);
    await pool.destroy();
  }
}
