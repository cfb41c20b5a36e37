import { randomUUID } from 'node:crypto';
import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import stubborn from 'stubborn-fs';
import { ok, type Result, refuse } from '../../core/result.ts';
import { describeFileError } from './errors.ts';
import { flushSoon } from './flush.ts';

/** The suffix of this process's temporary files. It is random because process ids can collide between containers. */
export const TEMP_SUFFIX = `.${randomUUID().slice(0, 8)}.tmp`;

/** The paths onto which the last attempt to rename a file failed. Renames onto these paths are not retried. */
const blocked = new Set<string>();

/**
 * Renames a file or folder, retrying for up to a second, because renames fail on Windows while a virus scanner has the
 * file open. Retrying blocks the whole program, so there are no retries for a path whose last rename failed.
 */
export function rename(from: string, to: string): void {
  const timeout = blocked.has(to) ? 0 : 1000;
  blocked.add(to);
  stubborn.retry.renameSync({ timeout })(from, to);
  blocked.delete(to);
}

/** Creates a folder and any missing parent folders, accessible only to their owner. */
export function makeFolder(path: string): void {
  const outermost = mkdirSync(path, { recursive: true, mode: 0o700 });
  for (let made = path; outermost !== undefined && made.length >= outermost.length; made = dirname(made))
    flushSoon(made);
}

/** Reads a regular file. A file that is larger than `megabytes` is refused without being read. */
export function readLimited(path: string, megabytes: number): Result<Buffer> {
  return readRegularFile(path, (descriptor, size) =>
    size > megabytes * 2 ** 20 ? refuse(`it is larger than ${megabytes} MB`) : ok(readFileSync(descriptor)),
  );
}

/** Reads at most the last few bytes of a regular file. */
export function readEnd(path: string, bytes: number): Result<Buffer> {
  return readRegularFile(path, (descriptor, size) => {
    const end = Buffer.alloc(Math.min(bytes, size));
    readSync(descriptor, end, { position: size - end.length });
    return ok(end);
  });
}

function readRegularFile(path: string, read: (descriptor: number, size: number) => Result<Buffer>): Result<Buffer> {
  let descriptor: number | undefined;
  try {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(descriptor);
    return stats.isFile() ? read(descriptor, stats.size) : refuse('it is not a regular file');
  } catch (error) {
    return refuse(describeFileError(error));
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The reason for refusing a text that could be read, but not parsed as JSON. */
export const NOT_JSON = 'it is not valid JSON';

/** Parses JSON text, returning a failed result instead of throwing. */
export function parseJson(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    return refuse(NOT_JSON);
  }
}

/** Reads and parses a JSON file of up to 64 MB. */
export function readJson(path: string): Result<unknown> {
  const bytes = readLimited(path, 64);
  return bytes.ok ? parseJson(new TextDecoder().decode(bytes.value)) : bytes;
}

/**
 * Atomically replaces a file, and makes it readable only by its owner. The write-file-atomic package is unsuitable: it
 * does not check for a short write, so on a full disk it replaces a good file with a truncated one.
 */
export function replaceFile(path: string, text: string, onFlushError?: (error: unknown) => void): void {
  const temporary = path + TEMP_SUFFIX;
  makeFolder(dirname(path));
  try {
    writeFileSync(temporary, text, { mode: 0o600 });
    rename(temporary, path);
    flushSoon(path, onFlushError);
  } catch (error) {
    rmSync(temporary, { force: true });
    throw error;
  }
}

/** Renames a damaged file to `NAME.damaged-N`, so that it is kept when a repaired file is written in its place. */
export function setAside(path: string): void {
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  if (existsSync(path)) rename(path, `${path}.damaged-${number}`);
}
