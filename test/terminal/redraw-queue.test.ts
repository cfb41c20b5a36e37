import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { RedrawQueue } from '../../source/terminal/redraw-queue.ts';

test('redraws go one in each turn of the event loop, and one that is already waiting is not added again', async () => {
  const queue = new RedrawQueue();
  const done = [];
  const [first, second] = ['first', 'second'].map((name) => () => done.push(name));
  for (const redraw of [first, second, first]) queue.add(redraw);
  expect(done).toEqual([]);
  await nextTurn();
  expect(done).toEqual(['first']);
  queue.add(first);
  await nextTurn();
  await nextTurn();
  expect(done).toEqual(['first', 'second', 'first']);
});
