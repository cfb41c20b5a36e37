import { range } from '../../../source/core/lists.ts';

const times = (count, key) => Array(count).fill(key);

/** The arrows that take the cursor from any button to a square of a standard ring, by way of its top row and GO. */
export function arrowsTo(square) {
  const onward = range(square).map((step) => ['left', 'up', 'right', 'down'][Math.floor(step / 10)]);
  return [...times(3, 'up'), ...times(10, 'right'), ...times(10, 'down'), ...onward];
}
