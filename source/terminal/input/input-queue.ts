import { dequal } from 'dequal';
import type { Input } from './keys.ts';

/**
 * When Ctrl+C is pressed, at most this many unhandled input events stay ahead of it in the queue. The other waiting
 * events are dropped, so that Ctrl+C takes effect promptly.
 */
const INPUTS_BEFORE_INTERRUPT = 100;

/** The most input events that a queue keeps waiting, if the queue was created with `dropsSurplus`. */
const MAX_WAITING = 4096;

/**
 * The limits for an input queue that has fallen behind. Once the oldest event has waited more than `ms`, the queue
 * drops the repeats of held-down keys. It then keeps at most `maxWaiting` events, enough to fill a text field.
 */
const LATE = { ms: 2000, maxWaiting: 160 };

/** A key that repeats more than this many times in a row is treated as held down. */
const MAX_REPEATS = 16;

/** How many of the newest events survive when an input backlog is cut, so a key pressed after a long paste works. */
const LATEST = 16;

/** An input event with its arrival time in milliseconds. */
export interface TimedInput {
  readonly input: Input;
  readonly since: number;
}

/** The input events that a terminal has yet to handle. Consecutive mouse wheel events in one direction are merged. */
export class InputQueue {
  private waiting: TimedInput[] = [];

  /** With `dropsSurplus`, the queue drops input that arrives faster than it can be handled. */
  constructor(private readonly dropsSurplus: boolean) {}

  /** The number of input events in the queue. */
  get length(): number {
    return this.waiting.length;
  }

  /** Appends input events that arrived together, at the time `now` in milliseconds. */
  add(inputs: readonly Input[], now: number): void {
    const { waiting } = this;
    for (const input of inputs) {
      const last = waiting.at(-1);
      if (input.kind === 'key' && input.name === 'Ctrl+C') waiting.splice(INPUTS_BEFORE_INTERRUPT);
      if (input.kind === 'wheel' && last?.input.kind === 'wheel' && input.by * last.input.by > 0)
        waiting.splice(-1, 1, { ...last, input: { kind: 'wheel', by: last.input.by + input.by } });
      else waiting.push({ input, since: now });
    }
    if (this.dropsSurplus) this.dropMiddle(MAX_WAITING);
  }

  /**
   * Removes and returns the oldest input event. If that event has waited too long, a queue with `dropsSurplus` also
   * catches up by dropping some later events: the repeats of held-down keys, and the middle of a long backlog.
   */
  next(now: number): TimedInput | undefined {
    if (this.dropsSurplus && now - (this.waiting[0]?.since ?? now) > LATE.ms) {
      this.dropHeld();
      this.dropMiddle(LATE.maxWaiting);
    }
    return this.waiting.shift();
  }

  /** Discards all queued input events. */
  clear(): void {
    this.waiting = [];
  }

  /**
   * Shortens the input queue to `max` events, keeping the oldest and the newest. A Ctrl+C is not lost, because `add`
   * limits the number of events ahead of a Ctrl+C, which puts it among the oldest.
   */
  private dropMiddle(max: number): void {
    this.waiting.splice(max - LATEST, this.waiting.length - max);
  }

  private dropHeld(): void {
    let repeats = 0;
    this.waiting = this.waiting.filter(({ input }, place, all) => {
      repeats = dequal(input, all[place - 1]?.input) ? repeats + 1 : 0;
      return repeats < MAX_REPEATS;
    });
  }
}
