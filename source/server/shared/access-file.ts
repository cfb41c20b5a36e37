import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ok, type Result } from '../../core/result.ts';
import type { Logger } from '../../lobby/limits.ts';

/** A file that says who may log in. It is read again whenever it is asked for and has changed. */
export class AccessFile<Value> {
  private constructor(
    private readonly path: string,
    private readonly read: (path: string) => Result<Value>,
    private readonly log: Logger,
    private last: { readonly value: Value; readonly stamp: string },
  ) {}

  /** Reads a file for the first time, when any fault in it is a refusal. */
  static open<Value>(path: string, read: (path: string) => Result<Value>, log: Logger): Result<AccessFile<Value>> {
    const stamp = stampOf(path);
    const first = read(path);
    // The server changes its working folder later.
    return first.ok ? ok(new AccessFile(resolve(path), read, log, { value: first.value, stamp })) : first;
  }

  /** What the file says now. */
  get value(): Value {
    if (stampOf(this.path) !== this.last.stamp) this.reload();
    return this.last.value;
  }

  /** Reads the file again. If it has become faulty, that is logged, and what it said before still holds. */
  reload(): void {
    const stamp = stampOf(this.path);
    const next = this.read(this.path);
    this.last = { value: next.ok ? next.value : this.last.value, stamp };
    this.log(next.ok ? `${this.path} was read again` : `${next.reason}; what it held before still counts`);
  }
}

function stampOf(path: string): string {
  try {
    const { ino, size, ctimeMs } = statSync(path);
    return `${ino} ${size} ${ctimeMs}`;
  } catch {
    return '';
  }
}
