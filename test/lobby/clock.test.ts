import { expect, onTestFinished, test, vi } from 'vitest';
import { systemClock, Timer } from '../../source/lobby/clock.ts';

test('long tasks take turns, and other work waits for one slice however many of them there are', async () => {
  let time = 0;
  for (const clock of [Date, performance]) vi.spyOn(clock, 'now').mockImplementation(() => time);
  onTestFinished(() => vi.restoreAllMocks());
  const order = [];
  function* think(name) {
    for (let step = 0; step < 3; step++) {
      order.push(name);
      time += 1000;
      yield;
    }
  }
  const done = ['a', 'b', 'c'].map(
    (name) => new Promise((resolve) => new Timer(systemClock).run(think(name), resolve)),
  );
  setImmediate(() => order.push('input'));
  await Promise.all(done);
  expect(order).toEqual(['a', 'input', 'b', 'c', 'a', 'b', 'c', 'a', 'b', 'c']);
});

test('a callback with no delay can be cancelled by one before it', async () => {
  const late = vi.fn();
  systemClock.after(0, () => cancel());
  const cancel = systemClock.after(0, late);
  await new Promise((resolve) => systemClock.after(0, resolve));
  expect(late).not.toHaveBeenCalled();
});
