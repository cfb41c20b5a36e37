import type { Result } from '../core/result.ts';
import { sanitize } from '../core/text.ts';

/** A wrong call or a bad file. Its message is printed as it is, and the exit status is 2. */
export class UsageError extends Error {}

/** A result's value. A refusal becomes a `UsageError`. */
export function orUsageError<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

/** Prints one line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`stack-games-tui: ${sanitize(message)}\n`);
}
