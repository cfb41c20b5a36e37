import type { Input } from './keys.ts';

/** Ctrl+C lets this many waiting inputs finish. Behind a longer queue it would seem not to work. */
const INPUTS_BEFORE_INTERRUPT = 100;

/** How far a session may fall behind, in inputs and in time, before it drops some. */
const MAX_WAITING = 4096;
const MAX_WAIT_MS = 2000;

/** The latest inputs are never dropped, so the key that follows a long paste or a held key is heard. */
const ALWAYS_KEPT = 16;

/** The inputs that a session has yet to handle. Notches of the wheel are merged while they wait. */
export class InputQueue {
  private waiting: { readonly input: Input; readonly since: number }[] = [];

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
      if (isInterrupt(input)) waiting.splice(INPUTS_BEFORE_INTERRUPT);
      if (input.kind === 'wheel' && last?.input.kind === 'wheel' && input.by * last.input.by > 0)
        waiting.splice(-1, 1, { ...last, input: { kind: 'wheel', by: last.input.by + input.by } });
      else waiting.push({ input, since: now });
    }
    if (this.dropsSurplus) waiting.splice(MAX_WAITING - ALWAYS_KEPT, waiting.length - MAX_WAITING);
  }

  /** Takes out the next input to handle. */
  next(now: number): Input | undefined {
    const { waiting } = this;
    const isLate = now - (waiting[0]?.since ?? now) > MAX_WAIT_MS;
    if (this.dropsSurplus && isLate) {
      const firstKept = waiting.length - ALWAYS_KEPT;
      this.waiting = waiting.filter(({ input }, place) => place >= firstKept || isInterrupt(input));
    }
    return this.waiting.shift()?.input;
  }

  /** Drops all that is waiting. */
  clear(): void {
    this.waiting = [];
  }
}

function isInterrupt(input: Input): boolean {
  return input.kind === 'key' && input.name === 'interrupt';
}
