import * as v from 'valibot';
import { ok, type Result, refuse } from './result.ts';
import { sanitize } from './text.ts';

/** A stored whole number that is not negative. */
export const StoredCount = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Stored text. A file can be edited or come from someone else, so its text is sanitized again on reading. */
export const StoredText = v.pipe(v.string(), v.transform(sanitize));

/** Validates stored data, naming the first field that is wrong. */
export function validate<Output>(schema: v.GenericSchema<unknown, Output>, stored: unknown): Result<Output> {
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return refuse(field === null ? 'its parts do not fit together' : `its field ${sanitize(field)} is not valid`);
}
