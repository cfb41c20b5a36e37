import { expect, test } from 'vitest';
import { compareWeights, fitWeights } from '../../../scripts/fit/uno-weights.ts';
import { FEATURES } from '../../../source/bots/uno/classic/features.ts';
import WEIGHTS from '../../../source/bots/uno/classic/weights.json' with { type: 'json' };
import { range } from '../../../source/core/lists.ts';

test('the file has a weight for each feature, and no other', () => {
  expect(Object.keys(WEIGHTS)).toEqual(FEATURES.map(({ name }) => name));
});

test('a fit is seeded, and moves the weights', () => {
  const fitted = fitWeights(WEIGHTS, 2);
  expect(fitted).not.toEqual(WEIGHTS);
  expect(fitWeights(WEIGHTS, 2)).toEqual(fitted);
});

test('on the same deals, weights tie with themselves and clearly beat their opposites', () => {
  const opposite = Object.fromEntries(Object.entries(WEIGHTS).map(([name, weight]) => [name, -weight]));
  expect(compareWeights(WEIGHTS, WEIGHTS, 'test', range(20))).toEqual({ lead: 0, margin: 0 });
  const { lead, margin } = compareWeights(WEIGHTS, opposite, 'test', range(200));
  expect(lead).toBeGreaterThan(margin);
});
