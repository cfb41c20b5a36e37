import { expect, test } from 'vitest';
import { MEAN_ROLL, probabilityOf, ROLLS } from '../../../../source/games/monopoly/model/dice.ts';

test('the rolls have the odds of two fair dice', () => {
  const waysOf = (total) => 36 * probabilityOf(ROLLS.filter((roll) => roll.total === total));
  expect([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(waysOf)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(probabilityOf(ROLLS.filter(({ isDouble }) => isDouble))).toBe(1 / 6);
  expect(MEAN_ROLL).toBe(7);
});

test("a roll's dice show its total, and are equal only in a double", () => {
  for (const { dice, total, isDouble } of ROLLS) {
    expect({ total: dice[0] + dice[1], isDouble: dice[0] === dice[1] }).toEqual({ total, isDouble });
  }
});
