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

/** Returns a schema that validates with a function, such as one of a game's codec. */
export function schemaOf<Output>(restore: (stored: unknown) => Result<Output>): v.GenericSchema<unknown, Output> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const restored = restore(dataset.value);
      if (restored.ok) return restored.value;
      addIssue({ message: restored.reason });
      return NEVER;
    }),
  );
}

/** Returns a schema that validates each object only once, and from then on returns the same output for it. */
export function memoized<Output>(schema: v.GenericSchema<unknown, Output>): v.GenericSchema<unknown, Output> {
  const known = new WeakMap<object, Result<Output>>();
  return schemaOf((stored) => {
    if (typeof stored !== 'object' || stored === null) return validate(schema, stored);
    let restored = known.get(stored);
    if (restored === undefined) {
      restored = validate(schema, stored);
      known.set(stored, restored);
    }
    return restored;
  });
}
