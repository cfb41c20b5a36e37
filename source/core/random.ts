// A seeded random number generator: xoroshiro128+, whose initial state is taken from the SHA-256 digest of the seed.

import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import * as v from 'valibot';
import { at } from './lists.ts';

/** A random number generator's state, as four 32-bit words. Game states hold this data, never a mutable `Random`. */
export type RandomState = readonly number[];

/** Validates a stored random number generator's state. All zeros is refused, as that state would never change. */
export const StoredRandom = v.pipe(
  v.array(v.pipe(v.number(), v.integer())),
  v.length(4),
  v.someItem((word) => word !== 0),
);

/** Returns the initial state of the random number generator for a seed string. */
export function seedState(seed: string): RandomState {
  const digest = new DataView(sha256(new TextEncoder().encode(seed)).buffer);
  return [0, 4, 8, 12].map((offset) => digest.getInt32(offset, true));
}

/**
 * Derives a new random generator state from `state` and an integer, `branch`, such as a seat number. Each integer gives
 * an independent sequence of random numbers. The mixing function is MurmurHash3's finaliser, which is fast.
 */
export function deriveState(state: RandomState, branch: number): RandomState {
  return state.map((word) => {
    let mixed = word + Math.imul(branch + 1, 0x9e3779b9);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return mixed ^ (mixed >>> 16);
  });
}

/** A mutable random number generator. A reducer creates one from the game's state, and stores `state` back after use. */
export class Random {
  /** The underlying generator is created on first use, because most moves need no random numbers. */
  private generator: RandomGenerator | null = null;

  /** With a `branch`, the generator starts from the state that `deriveState` gives for it. */
  constructor(
    private readonly source: RandomState,
    private readonly branch?: number,
  ) {}

  /** The random number generator's current state. */
  get state(): RandomState {
    return this.generator?.getState() ?? this.start;
  }

  private get start(): RandomState {
    return this.branch === undefined ? this.source : deriveState(this.source, this.branch);
  }

  /** Returns a uniformly random integer from 0 up to, but not including, `count`. */
  below(count: number): number {
    this.generator ??= xoroshiro128plusFromState(this.start);
    return uniformInt(this.generator, 0, count - 1);
  }

  /** Returns a random item of a list, with all items equally likely. */
  pick<T>(items: readonly T[]): T {
    return at(items, this.below(items.length));
  }

  /** Returns a shuffled copy of a list, using the Fisher-Yates algorithm. */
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
