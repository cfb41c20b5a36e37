import { onTestFinished, vi } from 'vitest';

/** The UTC date that `fixDate` sets. */
export const FIXED_DATE = '2028-03-01';

/**
 * Sets the time to noon UTC on `FIXED_DATE` until the test ends, so that midnight never passes during the test. Returns
 * the environment variables that shift the clock of a child process to the same time.
 */
export function fixDate() {
  const noon = Date.parse(`${FIXED_DATE}T12:00:00Z`);
  const shift = noon - Date.now();
  vi.setSystemTime(noon);
  onTestFinished(() => void vi.useRealTimers());
  return { NODE_OPTIONS: `--import=${new URL('shifted-date.js', import.meta.url)}`, DATE_SHIFT_MS: String(shift) };
}
