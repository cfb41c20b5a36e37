/** The outcome of an operation that can fail: either a value, or the reason for the failure. */
export type Result<T = void> =
  | { readonly ok: true; readonly value: T; readonly reason?: undefined }
  | { readonly ok: false; readonly reason: string };

/** Returns a successful result that holds a value. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** The successful result of an operation that returns no value. */
export const OK: Result = ok(undefined);

/** Returns a failed result. The reason must be fit to show to a player unchanged. */
export function refuse(reason: string): Result<never> {
  return { ok: false, reason };
}
