import type { Result } from '../core/result.ts';
import { sanitize } from '../core/text.ts';

/** How many characters of a message are kept at each end. */
const MESSAGE_END = 250;

/** A wrong call or a bad file. Its message is printed as it is, and the exit status is 2. */
export class UsageError extends Error {}

/** A result's value. A refusal becomes a `UsageError`. */
export function orUsageError<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new UsageError(result.reason);
  return result.value;
}

/** Prints one line on standard error. A very long one holds something that was typed, so its middle is left out. */
export function warn(message: string): void {
  const shown =
    message.length > 2 * MESSAGE_END ? `${message.slice(0, MESSAGE_END)}...${message.slice(-MESSAGE_END)}` : message;
  process.stderr.write(`stack-games-tui: ${sanitize(shown)}\n`);
}
