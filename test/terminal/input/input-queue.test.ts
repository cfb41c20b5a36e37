import { expect, test } from 'vitest';
import { InputQueue } from '../../../source/terminal/input/input-queue.ts';

const key = (name) => ({ kind: 'key', name });
const wheel = (by) => ({ kind: 'wheel', by });
const times = (count, input) => Array(count).fill(input);
const typed = (count) => [...'abc'.repeat(count / 3)].map((text) => ({ kind: 'text', text }));

/** What is handed out, some time later, of inputs that arrived together. */
function left(inputs, { after = 0, dropsSurplus = true } = {}) {
  const queue = new InputQueue(dropsSurplus);
  const taken = [];
  queue.add(inputs, 0);
  while (queue.length > 0) taken.push(queue.next(after).input);
  return taken;
}

test('notches of the wheel are merged while they go one way', () => {
  const rest = [wheel(-1), key('↑'), wheel(-1)];
  expect(left([...times(9000, wheel(1)), ...rest])).toEqual([wheel(9000), ...rest]);
});

test('a held key counts every time while the screen keeps up, and does not run on when it cannot', () => {
  const held = [...times(300, key('↓')), key('Enter')];
  expect([left(held, { after: 2000 }), left(held, { after: 2001 })]).toEqual([held, held.slice(-17)]);
});

test('a line of chat is kept whole, however slowly it is handled, and of a paragraph its start is', () => {
  const [line, paragraph] = [120, 900].map((length) => [...typed(length), key('Enter')]);
  expect(left(line, { after: 9000 })).toEqual(line);
  expect(left(paragraph, { after: 9000 })).toEqual([...paragraph.slice(0, 144), ...paragraph.slice(-16)]);
});

test('of a flood, the start and the end are kept', () => {
  const flood = [...typed(9000), key('Enter')];
  expect(left(flood)).toEqual([...flood.slice(0, 4080), ...flood.slice(-16)]);
});

test('Ctrl+C is never dropped', () => {
  expect(left([...typed(9000), key('Ctrl+C'), ...typed(9000)], { after: 9000 })[100]).toEqual(key('Ctrl+C'));
});

test('a driver with a process to itself drops nothing', () => {
  expect(left(typed(9000), { after: 9000, dropsSurplus: false })).toEqual(typed(9000));
});
