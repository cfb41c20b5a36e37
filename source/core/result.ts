/** A value, or the reason why there is none. */
export type Result<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

/** Wraps a value as a success. */
export function ok<T>(value: T): Result<T> {
  return { ok: true, value };
}

/** A failure, with a reason that can be shown to a player as it is. */
export function refuse(reason: string): Result<never> {
  return { ok: false, reason };
}
