/** A long computation that yields between short steps, so that its caller can handle input. It never reads a clock. */
export type Task<Value> = Generator<undefined, Value, void>;

/** Runs a task to completion synchronously, and returns its result. */
export function runToEnd<Value>(task: Task<Value>): Value {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}
