import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ok, type Result } from '../../core/result.ts';
import type { Logger } from '../../lobby/limits.ts';

/** The cached contents of a password or authorized_keys file, which are reloaded on access if the file has changed. */
export class AccessFile<Value> {
  private constructor(
    private readonly path: string,
    private readonly read: (path: string) => Result<Value>,
    private readonly log: Logger,
    private last: { readonly value: Value | null; readonly stamp: string },
  ) {}

  /** Reads a password or authorized_keys file for the first time. Fails if the file is unreadable or invalid. */
  static open<Value>(path: string, read: (path: string) => Result<Value>, log: Logger): Result<AccessFile<Value>> {
    const stamp = stampOf(path);
    const first = read(path);
    // Keep an absolute path, because the server changes its working directory later.
    return first.ok ? ok(new AccessFile(resolve(path), read, log, { value: first.value, stamp })) : first;
  }

  /** The file's parsed contents, reloaded first if the file has changed. Null while it is missing or invalid. */
  get value(): Value | null {
    // A failed read is tried again even if the file has not changed, because the cause may have passed.
    if (this.last.value === null || stampOf(this.path) !== this.last.stamp) this.reload();
    return this.last.value;
  }

  /** Reloads the file, and logs the outcome unless it is the same failure as before. */
  reload(): void {
    const stamp = stampOf(this.path);
    const next = this.read(this.path);
    if (next.ok) this.log(`${this.path} was read again`);
    else if (this.last.value !== null || stamp !== this.last.stamp)
      this.log(`${next.reason}; that file now admits nobody`);
    this.last = { value: next.ok ? next.value : null, stamp };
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
