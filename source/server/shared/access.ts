import { createHash, timingSafeEqual } from 'node:crypto';
import type { GuessLimit } from '../../lobby/access/guess-limit.ts';

/** Who may log in. With neither of these, anyone may. They are looked up afresh for each attempt. */
export interface Access {
  /** The fingerprints of the ssh keys that are let in. */
  readonly keys: ReadonlySet<string> | null;
  readonly password: string | null;
}

/** Whether anyone may log in. */
export function needsNoLogin({ keys, password }: Access): boolean {
  return keys === null && password === null;
}

/** Checks a password that came from an address. One that has guessed too often is not told whether it was right. */
export function checkPassword(
  given: string,
  password: string,
  { address, guesses }: { readonly address: string; readonly guesses: GuessLimit },
): 'right' | 'wrong' | 'locked-out' {
  // Digests have one length, so the comparison tells nothing of the password's.
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (guesses.isLockedOut(address)) return 'locked-out';
  if (timingSafeEqual(digest(given), digest(password))) return 'right';
  guesses.miss(address);
  return 'wrong';
}
