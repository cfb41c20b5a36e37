// A write reaches only the system's cache, which a power cut loses. Forcing it out takes far longer than a key may, so it
// is done a little later, once for all the writes in between.
import { closeSync, fsyncSync, openSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { codeOf } from './errors.ts';

const DELAY_MS = 500;

/** So many files are flushed together, which lets the file system commit them at once. */
const BATCH = 32;

/** Windows cannot flush a folder, nor replace a file while it is open, so there the flush must end before the next move. */
const IS_WINDOWS = process.platform === 'win32';

/** The codes of a file that has been moved or removed since, and of a file system that has no flush. */
const HARMLESS = ['ENOENT', 'EINVAL', 'ENOTSUP'];

type OnError = (error: unknown) => void;

const waiting = new Map<string, OnError | undefined>();
let timer: NodeJS.Timeout | undefined;

/** Has a file or folder forced out to the disk soon, with its entry in its folder, or at the latest when the program ends. */
export function flushSoon(path: string, onError?: OnError): void {
  waiting.set(path, onError);
  if (!IS_WINDOWS) waiting.set(dirname(path), undefined);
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
