// File locking with the operating system's own locks, which are released however the process ends, and which work
// between containers that share a volume. Node has no API for them. An npm package would either need native code for
// each platform, or use a heartbeat, which lets a suspended process lose its lock and a killed process keep it.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './errors.ts';

/** The name of a folder's lock file. The file is empty, and has no effect unless a process holds it open. */
export const LOCK_FILE = 'lock';

/** The flag that makes `open` lock the file: libuv's `UV_FS_O_EXLOCK` on Windows, and `O_EXLOCK` on macOS and BSD. */
const EXLOCK: Partial<Record<NodeJS.Platform, number>> = {
  win32: 0x1000_0000,
  darwin: 0x20,
  freebsd: 0x20,
  netbsd: 0x20,
  openbsd: 0x20,
};

/** A file lock that this process holds. */
export interface Lock {
  /** False if the system does not support file locks, in which case play continues without a lock. */
  readonly isEnforced: boolean;
  /** Releases the lock. Releasing a lock twice does nothing. */
  release(): void;
}

/** Locks a folder, or one named item in the folder. Returns null if the lock is already held. */
export function lockFolder(folder: string, name: string = LOCK_FILE): Lock | null {
  let file = openLocked(join(folder, name));
  if (file === 'taken') return null;
  return {
    isEnforced: file !== null,
    release: () => {
      if (typeof file === 'number') closeSync(file);
      file = null;
    },
  };
}

/** Returns whether a folder is locked. A folder that cannot be locked, as on a read-only disk, counts as unlocked. */
export function isLocked(folder: string): boolean {
  try {
    const lock = lockFolder(folder);
    lock?.release();
    return lock === null;
  } catch {
    return false;
  }
}

/** Opens and locks a file. Returns its descriptor, `taken` if the lock is held, or null if locking is unsupported. */
function openLocked(path: string): number | 'taken' | null {
  const exlock = EXLOCK[process.platform];
  let descriptor: number;
  try {
    descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT | constants.O_NONBLOCK | (exlock ?? 0), 0o600);
  } catch (error) {
    if (['EAGAIN', 'EBUSY'].includes(codeOf(error))) return 'taken';
    if (codeOf(error) === 'ENOTSUP') return null;
    throw error;
  }
  if (exlock !== undefined) return descriptor;
  // Node has no flock(2), so the `flock` program locks an inherited descriptor, and the lock outlives that program. It
  // fails without an error message only when another process holds the lock.
  const { status, stderr } = spawnSync('flock', ['-n', '0'], { stdio: [descriptor, 'ignore', 'pipe'] });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  return status === 1 && stderr.length === 0 ? 'taken' : null;
}
