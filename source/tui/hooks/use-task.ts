import { useEffect, useState } from 'react';
import type { Task } from '../../bots/advisor.ts';

/** How many of a task's steps are run before keys get their turn. */
const STEPS_AT_ONCE = 100;

/** The value of a task, or null while it is being worked out. The task must keep its identity. */
export function useTask<Value>(task: Task<Value>): Value | null {
  const [value, setValue] = useState<Value | null>(null);
  useEffect(() => {
    const work = (): void => {
      let step = task.next();
      for (let count = 1; !step.done && count < STEPS_AT_ONCE; count++) step = task.next();
      if (step.done) setValue(step.value);
      else next = setImmediate(work);
    };
    let next = setImmediate(work);
    return () => clearImmediate(next);
  }, [task]);
  return value;
}
