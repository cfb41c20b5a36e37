import { vi } from 'vitest';
import { PATIENCE_MS } from './screen.ts';

/** Retries a check until it stops throwing, and returns its result. */
export function eventually(check) {
  return vi.waitFor(check, { timeout: PATIENCE_MS, interval: 10 });
}
