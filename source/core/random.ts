// Seeded random numbers: xoroshiro128+, with a SHA-256 digest of the seed as its first state.

import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import * as v from 'valibot';
import { at } from './lists.ts';

/** A generator at rest: 128 bits, as four 32-bit words. Game states hold this, never a running `Random`. */
export type RandomState = readonly number[];

/** Validates a stored generator. All zeros is the one state that would never change. */
export const StoredRandom = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.someItem((word) => word !== 0),
);

/** The generator that a seed stands for. */
export function seedState(seed: string): RandomState {
  const digest = createHash('sha256').update(seed).digest();
  return [0, 4, 8, 12].map((offset) => digest.readInt32LE(offset));
}

/** The numbered one of many unrelated generators that follow from one. It uses MurmurHash3's finaliser, for speed. */
export function deriveState(state: RandomState, branch: number): RandomState {
  return state.map((word) => {
    let mixed = word + Math.imul(branch + 1, 0x9e3779b9);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return mixed ^ (mixed >>> 16);
  });
}

/** A running generator. A reducer makes one from its state, draws from it, and keeps `state` for the next move. */
export class Random {
  /** It is made at the first draw, since most moves draw nothing. */
  private generator: RandomGenerator | null = null;

  constructor(private readonly start: RandomState) {}

  /** Where the generator stands now. */
  get state(): RandomState {
    return this.generator?.getState() ?? this.start;
  }

  /** A whole number from 0 up to, but not including, `count`. */
  below(count: number): number {
    this.generator ??= xoroshiro128plusFromState(this.start);
    return uniformInt(this.generator, 0, count - 1);
  }

  /** One of the items, all equally likely. */
  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  /** A copy of the items in a random order, by a Fisher-Yates shuffle. */
  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      const item = at(shuffled, other);
      shuffled[other] = at(shuffled, last);
      shuffled[last] = item;
    }
    return shuffled;
  }
}
