import type { Result } from '../core/result.ts';
import { sanitize } from '../core/text.ts';

/** The number of characters kept at each end of an error message that is too long to print in full. */
const MESSAGE_END = 250;

/** An error in the command line or in an input file. The message is printed unchanged, and the exit status is 2. */
export class UsageError extends Error {}

/** Returns a successful result's value, or throws a failed result's reason as a `UsageError`. */
export function orUsageError<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

/** Prints a line on standard error. A very long message, which must be quoting user input, has its middle cut out. */
export function warn(message: string): void {
  const shown =
    message.length > 2 * MESSAGE_END ? `${message.slice(0, MESSAGE_END)}...${message.slice(-MESSAGE_END)}` : message;
  process.stderr.write(`stack-games-tui: ${sanitize(shown)}\n`);
}
