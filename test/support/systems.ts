import { TestRunner } from 'vitest';

/** Whether the tests are running on Windows. */
export const IS_WINDOWS = process.platform === 'win32';

/** Skips the running test unless a condition holds. The report says that the test needs `what`. */
export function skipWithout(isPresent, what) {
  TestRunner.getCurrentTest().context.skip(!isPresent, `needs ${what}`);
}

/** Skips the running test on Windows. `reason` says what the test does that Windows cannot, as in "runs sh". */
export function skipOnWindows(reason) {
  skipWithout(!IS_WINDOWS, `Linux or macOS, because it ${reason}`);
}

/** Skips the running test except on Linux. `reason` says what the test does that only Linux can. */
export function skipUnlessLinux(reason) {
  skipWithout(process.platform === 'linux', `Linux, because it ${reason}`);
}

/** Skips the running test on Windows, for a test that runs the program in a pseudo-terminal. */
export function skipWithoutUnixTerminal() {
  skipOnWindows("reads a pseudo-terminal's output, which Windows rewrites");
}
