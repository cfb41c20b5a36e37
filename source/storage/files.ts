import {
  closeSync,
  constants,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { ok, type Result, refuse } from '../core/result.ts';
import { harmless } from '../core/text.ts';

const CAUSES: ReadonlyMap<string, string> = new Map([
  ['ENOENT', 'it does not exist'],
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk quota is used up'],
  ['EFBIG', 'the file would be too large'],
  ['EROFS', 'the disk is read-only'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['ENOTDIR', 'a file stands where a folder should be'],
  ['EEXIST', 'a file is in the way'],
  ['EISDIR', 'it is a folder'],
]);

/** The system's code for an error, such as `ENOENT`, or an empty string. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Why a file operation failed, in words that hold no path. */
export function causeOf(error: unknown): string {
  return CAUSES.get(codeOf(error)) ?? `the system reported ${codeOf(error) || 'an error'}`;
}

/** The message of anything that was thrown, safe to print. */
export function messageOf(error: unknown): string {
  return harmless(error instanceof Error ? error.message : String(error));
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
    return refuse(causeOf(error));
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
export function replaceFile(path: string, text: string): void {
  const draft = `${path}.${process.pid}.tmp`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, text, { mode: 0o600 });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
