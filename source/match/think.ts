import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Task } from '../bots/advisor.ts';

/** How long work may hold the event loop before keys and frames get their turn. */
export const SLICE_MS = 8;

/** Runs thinking in short slices. Gives null if it stops being wanted. The clock never decides the result. */
export async function think<Value>(task: Task<Value>, isWanted: () => boolean): Promise<Value | null> {
  for (await nextTurn(); isWanted(); await nextTurn()) {
    const until = performance.now() + SLICE_MS;
    do {
      const step = task.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
  }
  return null;
}
