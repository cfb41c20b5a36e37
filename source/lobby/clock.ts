import type { Task } from '../bots/advisor.ts';

/** How long work may hold the event loop before keys and frames get their turn. */
export const SLICE_MS = 8;

/** Calls off something that has yet to happen. */
export type Cancel = () => void;

/** The only source of time in the lobby, so that tests can move it by hand. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Calls back after a delay. With none, it waits only for the next turn of the event loop. */
  after(ms: number, callback: () => void): Cancel;
}

/** The machine's clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  after: (ms, callback) => {
    if (ms > 0) return clearTimeout.bind(null, setTimeout(callback, ms));
    return clearImmediate.bind(null, setImmediate(callback));
  },
};

/** Waits for one thing at a time: starting it again calls off what it was waiting for. */
export class Timer {
  private cancel: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  /** Calls back after a delay. */
  start(ms: number, callback: () => void): void {
    this.stop();
    this.cancel = this.clock.after(ms, callback);
  }

  /** Runs a task in short slices, and calls back with its value. The clock never decides that value. */
  run<Value>(task: Task<Value>, onDone: (value: Value) => void): void {
    this.start(0, () => {
      const until = this.clock.now() + SLICE_MS;
      let step = task.next();
      while (!step.done && this.clock.now() < until) step = task.next();
      if (step.done) onDone(step.value);
      else this.run(task, onDone);
    });
  }

  /** Calls off what it is waiting for. */
  stop(): void {
    this.cancel?.();
  }
}

/** Adds up the time for which something has been running. */
export class Stopwatch {
  private earlierMs = 0;
  private runningSince: number | null = null;

  constructor(private readonly clock: Clock) {}

  /** The time so far. */
  get elapsedMs(): number {
    const now = this.clock.now();
    return this.earlierMs + Math.max(0, now - (this.runningSince ?? now));
  }

  /** Starts or stops it, and keeps the time so far. */
  setRunning(isRunning: boolean): void {
    this.earlierMs = this.elapsedMs;
    this.runningSince = isRunning ? this.clock.now() : null;
  }

  /** Stops it, and sets it back to zero. */
  reset(): void {
    this.earlierMs = 0;
    this.runningSince = null;
  }
}
