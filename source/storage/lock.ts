import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { codeOf } from './errors.ts';

/** Whether another running program has locked a folder. Locks left by programs that died are cleared away. */
export function isLocked(folder: string): boolean {
  return readdirSync(folder).some((entry) => {
    const pid = Number(/^lock-([1-9]\d*)$/.exec(entry)?.[1]);
    if (Number.isNaN(pid) || pid === process.pid) return false;
    // After a restart of the machine, some other program may have the id.
    const made = statSync(join(folder, entry), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (made > Date.now() - uptime() * 1000 && isRunning(pid)) return true;
    rmSync(join(folder, entry), { force: true });
    return false;
  });
}

/**
 * Locks a folder for this program, unless another has. Each program leaves its own lock file before it looks for others,
 * so two that race may both give way, but can never both win.
 */
export function lock(folder: string): boolean {
  writeFileSync(lockFileIn(folder), '');
  if (!isLocked(folder)) return true;
  unlock(folder);
  return false;
}

/** Gives up this program's lock on a folder. */
export function unlock(folder: string): void {
  rmSync(lockFileIn(folder), { force: true });
}

function lockFileIn(folder: string): string {
  return join(folder, `lock-${process.pid}`);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
