import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Stack } from '../../source/core/stack.ts';
import { applyPatch, diff, Patch } from '../../source/wire/patch.ts';
import { throughJson } from '../support/test-game.ts';

/** Values from a small range, so that any two have much in common. */
const { anyValue } = fc.letrec((tie) => ({
  anyValue: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, 1, 2, '', 'a'),
    fc.array(tie('anyValue'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('id', 'value', 'fields', 'items'), fc.option(tie('anyValue'), { nil: undefined })),
  ),
}));

/** What a client makes of its copy of one value, when it is sent the change to another. */
function received(copy, before, after) {
  const patch = diff(before, after);
  return patch === null ? copy : applyPatch(copy, v.parse(Patch, throughJson(patch)));
}

test('a copy that takes every patch stays equal to the original, and no earlier copy changes', () => {
  const property = fc.property(fc.array(anyValue, { minLength: 2, maxLength: 5 }), (values) => {
    let [before, copy] = [null, null];
    for (const after of values) {
      const next = received(copy, before, after);
      expect([copy, next]).toStrictEqual(throughJson([before, after]));
      [before, copy] = [after, next];
    }
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a list whose items are dropped, added and reordered arrives as it is', () => {
  const items = Array.from({ length: 14 }, (_, number) => ({ number }));
  const property = fc.property(fc.shuffledSubarray(items), fc.shuffledSubarray(items), (before, after) => {
    expect(received(throughJson(before), before, after)).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('values that are equal have no patch', () => {
  const value = { id: 'a', absent: undefined, lists: [[], [1, 1, { none: null }]], stack: Stack.of([1, 2]) };
  expect(diff(value, throughJson(value))).toBeNull();
});

test('a long list that grows, or loses its oldest item, costs only the new item, and the others stay the same objects', () => {
  const log = Array.from({ length: 5000 }, (_, number) => ({ number }));
  const added = { number: 5000 };
  const copy = throughJson(log);
  for (const dropped of [0, 1]) {
    const after = [...log.slice(dropped), added];
    expect(JSON.stringify(diff(log, after)).length).toBeLessThan(80);
    expect(received(copy, log, after)[0]).toBe(copy[dropped]);
  }
});

test('an object with another id shares nothing with the one before it', () => {
  const after = { id: 'b', seats: [0] };
  expect(diff({ id: 'a', seats: [0] }, after)).toEqual({ value: after });
});
