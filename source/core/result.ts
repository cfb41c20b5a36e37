/** A value, or the reason why there is none. Everything that can be refused returns one. */
export type Result<T = void> =
  | { readonly ok: true; readonly value: T; readonly reason?: undefined }
  | { readonly ok: false; readonly reason: string };

/** Wraps a value as a success. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A success with no value. */
export const OK: Result = ok(undefined);

/** A failure, with a reason that can be shown to a player as it is. */
export function refuse(reason: string): Result<never> {
  return { ok: false, reason };
}
