import { isDeepStrictEqual } from 'node:util';
import type { Input } from './keys.ts';

/** Ctrl+C lets this many waiting inputs finish. Behind a longer queue it would seem not to work. */
const INPUTS_BEFORE_INTERRUPT = 100;

/** No more inputs than this wait in a session that drops its surplus. */
const MAX_WAITING = 4096;

/** Once an input has waited this long, only enough are kept to fill any field, and a held key no longer counts. */
const LATE = { ms: 2000, maxWaiting: 160 };

/** One key more often in a row than this is being held down. */
const MAX_REPEATS = 16;

/** So many of the latest inputs are kept in any case, so that the key which follows a long paste is heard. */
const LATEST = 16;

/** An input, and when it arrived. */
export interface TimedInput {
  readonly input: Input;
  readonly since: number;
}

/** The inputs that a session has yet to handle. Notches of the wheel are merged while they wait. */
export class InputQueue {
  private waiting: TimedInput[] = [];

  /** With `dropsSurplus`, it does not keep all that comes faster than it is handled. */
  constructor(private readonly dropsSurplus: boolean) {}

  /** How many inputs are waiting. */
  get length(): number {
    return this.waiting.length;
  }

  /** Adds inputs that arrived together, at some time in milliseconds. */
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

  /** Takes out the next input to handle. */
  next(now: number): TimedInput | undefined {
    if (this.dropsSurplus && now - (this.waiting[0]?.since ?? now) > LATE.ms) {
      this.dropHeld();
      this.dropMiddle(LATE.maxWaiting);
    }
    return this.waiting.shift();
  }

  /** Drops all that is waiting. */
  clear(): void {
    this.waiting = [];
  }

  /** Ctrl+C stands near the start, so it is never among those that are dropped. */
  private dropMiddle(max: number): void {
    this.waiting.splice(max - LATEST, this.waiting.length - max);
  }

  private dropHeld(): void {
    let repeats = 0;
    this.waiting = this.waiting.filter(({ input }, place, all) => {
      repeats = isDeepStrictEqual(input, all[place - 1]?.input) ? repeats + 1 : 0;
      return repeats < MAX_REPEATS;
    });
  }
}
