import { range, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';

const FACES = 6;

/** The faces that two dice show. */
export type Dice = readonly [number, number];

/** A class of rolls that the rules treat alike: they have the same total, and are all doubles or all not. */
export interface Roll {
  /** One pair of faces in the class. */
  readonly dice: Dice;
  readonly total: number;
  readonly isDouble: boolean;
  /** How many of the equally likely pairs of faces are in the class. */
  readonly ways: number;
}

const PAIRS = range(FACES).flatMap((first) => range(FACES).map((second): Dice => [first + 1, second + 1]));

/** Every distinct roll: the doubles, and then the other totals, each in rising order. */
export const ROLLS: readonly Roll[] = [true, false].flatMap((isDouble) =>
  range(2 * FACES + 1).flatMap((total) => {
    const pairs = PAIRS.filter(([first, second]) => first + second === total && (first === second) === isDouble);
    return pairs[0] === undefined ? [] : { dice: pairs[0], total, isDouble, ways: pairs.length };
  }),
);

/** The expected total of a roll. */
export const MEAN_ROLL = sum(ROLLS, ({ total, ways }) => total * ways) / PAIRS.length;

/** The probability that a roll is one of the given rolls. */
export function probabilityOf(rolls: readonly Roll[]): number {
  return sum(rolls, ({ ways }) => ways) / PAIRS.length;
}

/** Rolls two dice. */
export function rollDice(random: Random): Dice {
  return [random.below(FACES) + 1, random.below(FACES) + 1];
}
