import { expect, test } from 'vitest';
import { isTriple, meanRoll, probabilityOf, rollsOf } from '../../../../source/games/monopoly/model/dice.ts';

test('the rolls have the odds of two fair dice', () => {
  const rolls = rollsOf(false);
  const waysOf = (total) => 36 * probabilityOf(rolls.filter((roll) => roll.total === total));
  expect([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(waysOf)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(probabilityOf(rolls.filter(({ isDouble }) => isDouble))).toBe(1 / 6);
  expect(meanRoll({ speedDie: false })).toBe(7);
});

test("a roll's dice show its total, and are equal only in a double", () => {
  for (const { dice, total, isDouble } of rollsOf(false)) {
    expect({ total: dice[0] + dice[1], isDouble: dice[0] === dice[1] }).toEqual({ total, isDouble });
  }
});

test('the rolls with the speed die have the odds of its six faces', () => {
  const waysOf = (isWanted) => Math.round(216 * probabilityOf(rollsOf(true).filter(isWanted)));
  expect(waysOf(() => true)).toBe(216);
  expect(['bus', 'advance'].map((face) => waysOf(({ speed }) => speed === face))).toEqual([36, 72]);
  expect([waysOf(isTriple), waysOf(({ isDouble }) => isDouble)]).toEqual([3, 33]);
  expect(meanRoll({ speedDie: true })).toBe(8);
});
