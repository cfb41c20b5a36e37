import { randomBytes, randomInt } from 'node:crypto';

/** A fresh seed: short enough to pass on for one player, and beyond guessing where there are opponents. */
export function newSeed(players: number): string {
  return players === 1 ? String(randomInt(100_000, 1_000_000)) : randomBytes(16).toString('hex');
}

/** The UTC date of a moment, such as `2026-01-31`. */
export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
