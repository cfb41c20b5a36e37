import * as v from 'valibot';
import { ok, type Result, refuse } from './result.ts';
import { sanitize } from './text.ts';

/** Validates a non-negative integer in a stored file. */
export const StoredCount = v.pipe(v.number(), v.integer(), v.minValue(0));

/** Validates and sanitizes a string in a stored file, since a file may be edited or come from someone else. */
export const StoredText = v.pipe(v.string(), v.transform(sanitize));

/** Validates stored data against a schema. The error message names the first invalid field. */
export function validate<Output>(schema: v.GenericSchema<unknown, Output>, stored: unknown): Result<Output> {
  const parsed = v.safeParse(schema, stored, { abortEarly: true });
  if (parsed.success) return ok(parsed.output);
  const field = v.getDotPath(parsed.issues[0]);
  return refuse(field === null ? 'its parts do not fit together' : `its field ${sanitize(field)} is not valid`);
}
