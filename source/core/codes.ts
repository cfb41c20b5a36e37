import { randomInt } from 'node:crypto';

/** The prefix that distinguishes an invitation, even a mistyped one, from an ssh login name. */
export const INVITATION_PREFIX = 'join-';

/** Each character of an invitation is one of 31, so an invitation of this length has 54 random bits. */
const INVITATION_LENGTH = 11;

/** Returns a random code of letters and digits that are hard to mistake for one another. */
export function newCode(length: number): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  return Array.from({ length }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
}

/** Returns a new secret code with which a player can get their seat back. */
export function newRejoinCode(): string {
  return newCode(10);
}

/** Returns a new invitation to a room. A friend gives the invitation to ssh as their login name. */
export function newInvitation(): string {
  return INVITATION_PREFIX + newCode(INVITATION_LENGTH);
}
