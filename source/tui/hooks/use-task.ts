import { useEffect, useState } from 'react';
import type { Task } from '../../bots/task.ts';

/** How long a background task may block the event loop before input and drawing get a turn. */
const SLICE_MS = 15;

/** Runs a task in time slices, and returns its result, or null until it finishes. `task` must be a stable object. */
export function useTask<Value>(task: Task<Value>): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    const work = (): void => {
      const until = performance.now() + SLICE_MS;
      let step = task.next();
      while (!step.done && performance.now() < until) step = task.next();
      if (step.done) setValue(step.value);
      else next = setImmediate(work);
    };
    let next = setImmediate(work);
    return () => clearImmediate(next);
  }, [task]);
  return value;
}
