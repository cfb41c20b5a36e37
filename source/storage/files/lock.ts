// The system's own locks on open files. They end with the program that holds them, however it ends, and they hold between
// containers that share a volume. Node has no call for them. A package would bring native code for each platform, or
// else go by a heartbeat, which a suspended game would miss and a killed one would outlast.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import { codeOf } from './errors.ts';

/** The file that is locked in a folder. It is empty, and means nothing while no program has it open. */
export const LOCK_FILE = 'lock';

/** The flag that has `open` take the lock: libuv's `UV_FS_O_EXLOCK` on Windows, and `O_EXLOCK` on macOS and the BSDs. */
const EXLOCK: Partial<Record<NodeJS.Platform, number>> = {
  win32: 0x1000_0000,
  darwin: 0x20,
  freebsd: 0x20,
  netbsd: 0x20,
  openbsd: 0x20,
};

/** A lock that this program holds. */
export interface Lock {
  /** False where the system cannot lock. Play then goes on without. */
  readonly isEnforced: boolean;
  /** Gives it up. Calling it again does nothing. */
  release(): void;
}

/** Locks a folder, or with a `name` one thing in it. It gives null if that is locked already. */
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

/** Whether a folder is locked. One in which no lock can be had, as on a read-only disk, is not. */
export function isLocked(folder: string): boolean {
  try {
    const lock = lockFolder(folder);
    lock?.release();
    return lock === null;
  } catch {
    return false;
  }
}

/** The descriptor of a file that is now locked, or null if it cannot be locked here. */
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
  // The lock belongs to the open file, so it outlasts the command. Only a lock that is taken makes that fail silently.
  const { status, stderr } = spawnSync('flock', ['-n', '0'], { stdio: [descriptor, 'ignore', 'pipe'] });
  if (status === 0) return descriptor;
  closeSync(descriptor);
  return status === 1 && stderr.length === 0 ? 'taken' : null;
}
