import type { Task } from '../bots/task.ts';

/** The milliseconds for which one task, such as a bot's thinking, may work before others get a turn. */
const SLICE_MS = 2;

/** A function that cancels a scheduled callback. */
export type Cancel = () => void;

/** The lobby's only source of time, so that tests can substitute a fake clock. */
export interface Clock {
  /** Returns the current time in milliseconds since 1970. */
  now(): number;
  /** Schedules a callback after a delay. Callbacks with a delay of 0 run in order, after any waiting input. */
  after(ms: number, callback: () => void): Cancel;
}

/** The system clock's callbacks that have no delay and have yet to run. */
const ready = new Set<{ readonly callback: () => void }>();
let isScheduled = false;

/** The clock that uses the system's real time and timers. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after: (ms, callback) => {
    if (ms > 0) return clearTimeout.bind(null, setTimeout(callback, ms));
    const entry = { callback };
    ready.add(entry);
    if (!isScheduled) setImmediate(runReady);
    isScheduled = true;
    return () => void ready.delete(entry);
  },
};

/**
 * Runs the callbacks that have no delay, oldest first, for one slice of time. All rooms share that slice, so however
 * many bots are thinking, a player's move waits for only one of them.
 */
function runReady(): void {
  const until = performance.now() + SLICE_MS;
  try {
    for (const entry of [...ready]) {
      if (ready.delete(entry)) entry.callback();
      if (performance.now() >= until) break;
    }
  } finally {
    isScheduled = ready.size > 0;
    if (isScheduled) setImmediate(runReady);
  }
}

/** A timer with at most one pending callback. Starting the timer again cancels the previous callback. */
export class Timer {
  private cancel: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  /** Schedules a callback after a delay, and cancels any callback that was pending. */
  start(ms: number, callback: () => void): void {
    this.stop();
    this.cancel = this.clock.after(ms, callback);
  }

  /** Runs a long task in short time slices, and passes its result to a callback. Timing never affects the result. */
  run<Value>(task: Task<Value>, onDone: (value: Value) => void): void {
    this.start(0, () => {
      const until = this.clock.now() + SLICE_MS;
      let step = task.next();
      while (!step.done && this.clock.now() < until) step = task.next();
      if (step.done) onDone(step.value);
      else this.run(task, onDone);
    });
  }

  /** Cancels the timer's pending callback or task, if there is one. */
  stop(): void {
    this.cancel?.();
  }
}

/** A stopwatch that accumulates elapsed time across starts and stops. */
export class Stopwatch {
  private earlierMs = 0;
  private runningSince: number | null = null;

  constructor(private readonly clock: Clock) {}

  /** The total milliseconds for which the stopwatch has run since it was last reset. */
  get elapsedMs(): number {
    const now = this.clock.now();
    return this.earlierMs + Math.max(0, now - (this.runningSince ?? now));
  }

  /** Starts or stops the stopwatch, and keeps the elapsed time. */
  setRunning(isRunning: boolean): void {
    this.earlierMs = this.elapsedMs;
    this.runningSince = isRunning ? this.clock.now() : null;
  }

  /** Stops the stopwatch, and sets its elapsed time to zero. */
  reset(): void {
    this.earlierMs = 0;
    this.runningSince = null;
  }
}
