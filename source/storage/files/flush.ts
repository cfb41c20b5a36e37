// A write only reaches the operating system's cache, which is lost in a power cut. Calling fsync is far too slow to do
// while handling a key press, so it is done shortly afterwards, once for all the writes made in the meantime.
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from './errors.ts';

const DELAY_MS = 500;

/** The number of files that are flushed concurrently, which lets the file system commit them together. */
const BATCH = 32;

/** Windows cannot flush a folder or replace an open file, so on Windows flushes are synchronous and skip folders. */
const IS_WINDOWS = process.platform === 'win32';

/** Flush errors to ignore: the file has since been moved or deleted, or the file system does not support fsync. */
const HARMLESS = ['ENOENT', 'EINVAL', 'ENOTSUP'];

type OnError = (error: unknown) => void;

const waiting = new Map<string, OnError | undefined>();
let timer: NodeJS.Timeout | undefined;

/** Schedules an fsync of a path and its parent folder, which runs after a short delay or when the process exits. */
export function flushSoon(path: string, onError?: OnError): void {
  flushContentsSoon(path, onError);
  if (!IS_WINDOWS) waiting.set(dirname(path), undefined);
}

/** Schedules an fsync of a file alone, which is enough after appending to it. */
export function flushContentsSoon(path: string, onError?: OnError): void {
  waiting.set(path, onError);
  if (timer === undefined) process.once('exit', flushNow);
  timer ??= setTimeout(IS_WINDOWS ? flushNow : flushInBackground, DELAY_MS).unref();
}

async function flushInBackground(): Promise<void> {
  const paths = [...waiting.keys()];
  while (paths.length > 0) await Promise.all(paths.splice(0, BATCH).map(flush));
  if (waiting.size > 0) timer?.refresh();
  else stopWaiting();
}

async function flush(path: string): Promise<void> {
  const onError = waiting.get(path);
  waiting.delete(path);
  try {
    const file = await open(path, 'r');
    await file.sync().finally(() => file.close());
  } catch (error) {
    if (!HARMLESS.includes(codeOf(error))) onError?.(error);
  }
}

function flushNow(): void {
  const paths = [...waiting];
  waiting.clear();
  stopWaiting();
  for (const [path, onError] of paths) {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, IS_WINDOWS ? 'r+' : 'r');
      fsyncSync(descriptor);
    } catch (error) {
      if (!HARMLESS.includes(codeOf(error))) onError?.(error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  }
}

function stopWaiting(): void {
  process.off('exit', flushNow);
  timer = undefined;
}
