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
    private last: { readonly value: Value; readonly stamp: string },
  ) {}

  /** Reads a password or authorized_keys file for the first time. Fails if the file is unreadable or invalid. */
  static open<Value>(path: string, read: (path: string) => Result<Value>, log: Logger): Result<AccessFile<Value>> {
    const stamp = stampOf(path);
    const first = read(path);
    // Keep an absolute path, because the server changes its working directory later.
    return first.ok ? ok(new AccessFile(resolve(path), read, log, { value: first.value, stamp })) : first;
  }

  /** The file's parsed contents, reloaded first if the file has changed on disk. */
  get value(): Value {
    if (stampOf(this.path) !== this.last.stamp) this.reload();
    return this.last.value;
  }

  /** Reloads the file. If it has become invalid, logs the error and keeps the previous contents. */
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
