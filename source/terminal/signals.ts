import { constants } from 'node:os';

/**
 * The signals with which a user or the system asks a program to end, apart from Ctrl+C's SIGINT. Windows sends SIGBREAK
 * for Ctrl+Break, and SIGHUP when the window is closed.
 */
export const ENDING_SIGNALS: readonly NodeJS.Signals[] = ['SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGBREAK'];

/** Returns the exit status with which shells report that a signal ended a process. */
export function exitStatusOf(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Ends this process as a signal would have, had it not been handled. The signal's listeners must be removed first. */
export function endBySignal(signal: NodeJS.Signals): void {
  // On Windows, `process.kill` throws for SIGHUP and SIGBREAK.
  if (process.platform === 'win32') process.exit(exitStatusOf(signal));
  else process.kill(process.pid, signal);
}
