// The dice, and the odds of every roll. The rules, the bots, the review and the screen all read them from here.

import * as v from 'valibot';
import { range, sum } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';

const FACES = 6;

/** The six faces of the speed die. */
export const SPEED_FACES = [1, 2, 3, 'bus', 'advance', 'advance'] as const;

/** The schema of a face of the speed die. */
export const StoredSpeedFace = v.picklist(SPEED_FACES);

/** A face of the speed die. */
export type SpeedFace = (typeof SPEED_FACES)[number];

/** The numbers shown by the two white dice. */
export type Dice = readonly [number, number];

/** What the dice show after a throw. There is no `speed` if the speed die was not thrown. */
export interface Throw {
  readonly dice: Dice;
  readonly speed?: SpeedFace;
}

/** An example of a group of throws that the rules treat alike, such as all that make 7 with two dice. */
export interface Roll extends Throw {
  readonly total: number;
  readonly isDouble: boolean;
  /** How many of the 216 equally likely outcomes of three dice give this roll, whether or not the third counts. */
  readonly ways: number;
}

/** Returns the total of the dice, in which Bus and Advance count as 0. */
export function totalOf({ dice, speed }: Throw): number {
  return dice[0] + dice[1] + (typeof speed === 'number' ? speed : 0);
}

/** Returns whether all three dice show the same number. */
export function isTriple({ dice, speed }: Throw): boolean {
  return dice[0] === dice[1] && dice[0] === speed;
}

/** Returns whether the white dice are equal. Three of a kind is no double. */
export function isDouble(thrown: Throw): boolean {
  return thrown.dice[0] === thrown.dice[1] && !isTriple(thrown);
}

/** Returns the numbers of steps that a throw lets a player choose from, in ascending order. Most throws give one. */
export function distancesOf(thrown: Throw, boardSize: number): number[] {
  if (isTriple(thrown)) return range(boardSize).map((steps) => steps + 1);
  const total = totalOf(thrown);
  return thrown.speed === 'bus' ? [...new Set([...thrown.dice, total])].sort((a, b) => a - b) : [total];
}

const TWO_DICE = groupThrows(SPEED_FACES.map(() => undefined));
const THREE_DICE = groupThrows(SPEED_FACES);

/** Returns every distinct roll: first the doubles and then the others, each in ascending order of total. */
export function rollsOf(hasSpeedDie: boolean): readonly Roll[] {
  return hasSpeedDie ? THREE_DICE : TWO_DICE;
}

/** Returns the probability that the dice give any of the listed rolls. */
export function probabilityOf(rolls: readonly Roll[]): number {
  return sum(rolls, ({ ways }) => ways) / FACES ** 3;
}

const meanOf = (rolls: readonly Roll[]): number => sum(rolls, ({ total, ways }) => total * ways) / FACES ** 3;
const MEANS = { two: meanOf(TWO_DICE), three: meanOf(THREE_DICE) };

/** Returns the expected total of the dice, once every player rolls all those that the rules have. */
export function meanRoll({ speedDie }: { readonly speedDie: boolean }): number {
  return speedDie ? MEANS.three : MEANS.two;
}

/** Throws the white dice, and the speed die if the player has it. */
export function throwDice(random: Random, hasSpeedDie: boolean): Throw {
  const dice: Dice = [random.below(FACES) + 1, random.below(FACES) + 1];
  return hasSpeedDie ? { dice, speed: random.pick(SPEED_FACES) } : { dice };
}

function groupThrows(thirdDie: readonly (SpeedFace | undefined)[]): Roll[] {
  const rolls = new Map<string, Roll>();
  for (const pair of range(FACES ** 2)) {
    for (const speed of thirdDie) {
      const thrown: Throw = { dice: [Math.floor(pair / FACES) + 1, (pair % FACES) + 1], speed };
      const roll = { ...thrown, total: totalOf(thrown), isDouble: isDouble(thrown), ways: 0 };
      const key = [roll.total, roll.isDouble, speed === 'advance', distancesOf(thrown, FACES)].join();
      const known = rolls.get(key) ?? roll;
      rolls.set(key, { ...known, ways: known.ways + 1 });
    }
  }
  return [...rolls.values()].sort((a, b) => Number(b.isDouble) - Number(a.isDouble) || a.total - b.total);
}
