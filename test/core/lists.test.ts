import { expect, test } from 'vitest';
import { at, clamp, maxBy, range, stepFrom, sum, wrapAround } from '../../source/core/lists.ts';

test('at gives an item, even a falsy one', () => {
  expect(at([5, 0], 1)).toBe(0);
});

test.each([-1, 2, 0.5])('at throws for index %d of two', (index) => {
  expect(() => at([5, 0], index)).toThrow(RangeError);
});

test('range counts from zero, and sum adds a figure of each item', () => {
  expect([range(0), range(3)]).toEqual([[], [0, 1, 2]]);
  expect(sum(range(4), (number) => 2 * number)).toBe(12);
});

test.each([
  [[], undefined],
  [['a', 'bb', 'cc'], 'bb'],
])('the longest of %j is %s', (words, expected) => {
  expect(maxBy(words, (word) => word.length)).toBe(expected);
});

test('an index wraps at both ends of a ring', () => {
  expect([-41, -1, 0, 39, 40, 83].map((index) => wrapAround(index, 40))).toEqual([39, 39, 0, 39, 0, 3]);
});

test('a step from an item goes round the list either way', () => {
  expect([-1, 1, 2].map((by) => stepFrom(['a', 'b', 'c'], 'b', by))).toEqual(['a', 'c', 'a']);
});

test('clamp keeps to its bounds, and to the lower if they cross', () => {
  expect([clamp(-1, 0, 5), clamp(3, 0, 5), clamp(9, 0, 5), clamp(3, 0, -1)]).toEqual([0, 3, 5, 0]);
});
