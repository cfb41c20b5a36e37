import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { Stack } from '../../source/core/stack.ts';

test('the last item pushed is the first popped', () => {
  const stack = Stack.of(['a']).push('b').push('c');
  expect([stack.peek(), stack.pop().peek(), stack.pop().pop().peek()]).toEqual(['c', 'b', 'a']);
});

test('push and pop leave the stack as it was', () => {
  const stack = Stack.of(['a', 'b']);
  expect(stack.pop().push('x').toArray()).toEqual(['a', 'x']);
  expect(stack.toArray()).toEqual(['a', 'b']);
});

test.each([
  [[], true, []],
  [['a'], false, ['a']],
  [['a', 'b', 'c'], false, ['a']],
])('a stack of %j', (items, isEmpty, bottom) => {
  const stack = Stack.of(items);
  expect([stack.getSize(), stack.isEmpty(), stack.bottom().toArray()]).toEqual([items.length, isEmpty, bottom]);
  expect(JSON.stringify(stack)).toBe(JSON.stringify(items));
});

test.each(['peek', 'pop'])('%s on an empty stack throws', (method) => {
  expect(() => Stack.of([])[method]()).toThrow('The stack is empty');
});

test('a very deep stack does not overflow the call stack', () => {
  const stack = Stack.of(range(50_000));
  expect([stack.bottom().peek(), JSON.parse(JSON.stringify(stack)).length]).toEqual([0, 50_000]);
});
