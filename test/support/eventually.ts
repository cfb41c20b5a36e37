import { vi } from 'vitest';

/** How long a test waits for a condition. It is long so that tests also pass on a busy machine. */
export const PATIENCE_MS = 30_000;

/** Retries a check until it stops throwing, and returns its result. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: PATIENCE_MS, interval: 10 });
}
