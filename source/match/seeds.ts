import { randomBytes, randomInt } from 'node:crypto';

/** The most characters in a seed that a player chooses. */
export const MAX_SEED_LENGTH = 200;

/** The milliseconds in a day. */
export const DAY_MS = 86_400_000;

/** Returns a random seed: short enough to share for a one-player game, and unguessable for a game with opponents. */
export function newSeed(players: number): string {
  return players === 1 ? String(randomInt(100_000, 1_000_000)) : randomBytes(16).toString('hex');
}

/** Formats a timestamp as a UTC date, such as `2026-01-31`. */
export function utcDate(time: number): string {
  return isoTime(time).slice(0, 10);
}

/** Formats a timestamp in ISO 8601's form, in UTC. */
export function isoTime(time: number): string {
  return new Date(time).toISOString();
}
