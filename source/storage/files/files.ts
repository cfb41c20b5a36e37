import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { describeFileError } from './errors.ts';
import { flushSoon } from './flush.ts';

/** How the draft of a file ends. It is this program's alone, which a process id would not be between containers. */
export const DRAFT_ENDING = `.${randomUUID().slice(0, 8)}.tmp`;

/** The paths to which the last rename failed. */
const blocked = new Set<string>();

/**
 * Renames a file or folder. On Windows that fails while a virus scanner has it open, so it is tried for a second. The
 * whole program waits meanwhile, so a path that stays blocked is not waited for again.
 */
export function rename(from: string, to: string): void {
  const timeout = blocked.has(to) ? 0 : 1000;
  blocked.add(to);
  stubborn.retry.renameSync({ timeout })(from, to);
  blocked.delete(to);
}

/** Makes a folder that only its owner may open, with any that it lies in. */
export function makeFolder(path: string): void {
  const outermost = mkdirSync(path, { recursive: true, mode: 0o700 });
  for (let made = path; outermost !== undefined && made.length >= outermost.length; made = dirname(made))
    flushSoon(made);
}

/** A regular file's bytes, refused unread if it is larger than `megabytes`. */
export function readLimited(path: string, megabytes: number): Result<Buffer> {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) return refuse('it is not a regular file');
    return stats.size > megabytes * 2 ** 20
      ? refuse(`it is larger than ${megabytes} MB`)
      : ok(readFileSync(descriptor));
  } catch (error) {
    return refuse(describeFileError(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The value of a JSON text. */
export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse('it is not valid JSON');
  }
}

/** The value of a JSON file. */
export function readJson(path: string): Result<unknown> {
  const bytes = readLimited(path, 64);
  return bytes.ok ? parseJson(new TextDecoder().decode(bytes.value)) : bytes;
}

/**
 * Replaces a file that only its owner may read, whole or not at all. write-file-atomic is no use for this: it makes
 * one write and does not check its length, so on a disk that fills up it puts half a file in place of a good one.
 */
export function replaceFile(path: string, text: string, onFlushError?: (error: unknown) => void): void {
  const draft = path + DRAFT_ENDING;
  makeFolder(dirname(path));
  try {
    writeFileSync(draft, text, { mode: 0o600 });
    rename(draft, path);
    flushSoon(path, onFlushError);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
