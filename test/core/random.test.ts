import { expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { deriveState, Random, StoredRandom, seedState } from '../../source/core/random.ts';
import { validate } from '../../source/core/stored.ts';

const drawsFrom = (random) => range(20).map(() => random.below(1000));

test('a seed stands for the first 128 bits of its SHA-256', () => {
  const bytes = Buffer.alloc(16);
  for (const [place, word] of seedState('abc').entries()) bytes.writeInt32LE(word, 4 * place);
  expect(bytes.toString('hex')).toBe('ba7816bf8f01cfea414140de5dae2223');
});

test('a generator goes on from its state, which drawing does not touch', () => {
  const running = new Random(seedState('a'));
  drawsFrom(running);
  const state = Object.freeze(running.state);
  const next = drawsFrom(running);
  expect(drawsFrom(new Random(state))).toEqual(next);
  expect(drawsFrom(running)).not.toEqual(next);
});

test.each([
  ['below', (random) => random.below(6), [0, 1, 2, 3, 4, 5]],
  ['pick', (random) => random.pick([...'abcdef']), [...'abcdef']],
  [
    'shuffle',
    (random) => random.shuffle(Object.freeze([...'abc'])).join(''),
    ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'],
  ],
])('%s gives each of its results equally often', (name, draw, results) => {
  const random = new Random(seedState(name));
  const drawn = range(12_000).map(() => draw(random));
  expect([...new Set(drawn)].sort()).toEqual(results);
  for (const result of results) expect(Math.abs(drawn.filter((one) => one === result).length - 2000)).toBeLessThan(150);
});

test('branches are repeatable, and unlike each other and their parent', () => {
  const parent = seedState('parent');
  const states = [parent, ...range(200).map((branch) => deriveState(parent, branch))];
  expect(new Set(states.map((state) => new Random(state).below(2 ** 30))).size).toBe(201);
  expect(deriveState(parent, 7)).toEqual(states[8]);
});

test.each([
  [[1, -2, 0, 4], true],
  [[0, 0, 0, 0], false],
  [[1, 2, 3], false],
  [[1, 2, 3, 0.5], false],
  ['seed', false],
])('the stored generator %j is valid: %s', (stored, valid) => {
  expect(validate(StoredRandom, stored).ok).toBe(valid);
});
