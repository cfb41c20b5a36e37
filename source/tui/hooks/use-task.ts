import { useEffect, useState } from 'react';
import type { Task } from '../../bots/advisor.ts';

/** How long a task may run before keys and frames get their turn. */
const SLICE_MS = 15;

/** The value of a task, or null while it is being worked out. The task must keep its identity. */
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
