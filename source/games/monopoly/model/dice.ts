import { range, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';

const FACES = 6;

/** The numbers shown by two dice. */
export type Dice = readonly [number, number];

/** A group of dice outcomes that the rules treat alike: the same total, and either all doubles or none. */
export interface Roll {
  /** An example pair of dice that gives this roll. */
  readonly dice: Dice;
  readonly total: number;
  readonly isDouble: boolean;
  /** How many of the 36 equally likely outcomes of two dice give this roll. */
  readonly ways: number;
}

const PAIRS = range(FACES).flatMap((first) => range(FACES).map((second): Dice => [first + 1, second + 1]));

/** Every distinct roll of two dice: first the doubles and then the others, each in ascending order of total. */
export const ROLLS: readonly Roll[] = [true, false].flatMap((isDouble) =>
  range(2 * FACES + 1).flatMap((total) => {
    const pairs = PAIRS.filter(([first, second]) => first + second === total && (first === second) === isDouble);
    return pairs[0] === undefined ? [] : { dice: pairs[0], total, isDouble, ways: pairs.length };
  }),
);

/** The expected value of the total of two dice. */
export const MEAN_ROLL = sum(ROLLS, ({ total, ways }) => total * ways) / PAIRS.length;

/** Returns the probability that two dice give any of the listed rolls. */
export function probabilityOf(rolls: readonly Roll[]): number {
  return sum(rolls, ({ ways }) => ways) / PAIRS.length;
}

/** Rolls two dice. */
export function rollDice(random: Random): Dice {
  return [random.below(FACES) + 1, random.below(FACES) + 1];
}
