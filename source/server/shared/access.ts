import { createHash, timingSafeEqual } from 'node:crypto';
import type { GuessLimit } from '../../lobby/access/guess-limit.ts';

/** The credentials that a server accepts, reread for each login. With no keys and no password, anyone may log in. */
export interface Access {
  /** The fingerprints of the authorised ssh keys. */
  readonly keys: ReadonlySet<string> | null;
  readonly password: string | null;
}

/** Whether a server accepts every client, with no key or password. */
export function needsNoLogin({ keys, password }: Access): boolean {
  return keys === null && password === null;
}

/** Checks a password in constant time. After too many wrong guesses from an address, even the right one is refused. */
export function checkPassword(
  given: string,
  password: string,
  { address, guesses }: { readonly address: string; readonly guesses: GuessLimit },
): 'right' | 'wrong' | 'locked-out' {
  // Compare fixed-length digests, so that the timing does not reveal the password's length.
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  if (guesses.isLockedOut(address)) return 'locked-out';
  if (timingSafeEqual(digest(given), digest(password))) return 'right';
  guesses.countWrongGuess(address);
  return 'wrong';
}
