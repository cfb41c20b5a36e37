import { expect, test } from 'vitest';
import { compareWeights, fitWeights } from '../../../scripts/fit/uno-weights.ts';
import { FEATURE_SETS } from '../../../source/bots/uno/classic/variant-features.ts';
import WEIGHTS from '../../../source/bots/uno/classic/weights.json' with { type: 'json' };
import { range } from '../../../source/core/lists.ts';

test.each(Object.keys(FEATURE_SETS))('the file has a weight for each feature of %s, and no other', (set) => {
  expect(Object.keys(WEIGHTS[set]).sort()).toEqual(FEATURE_SETS[set].map(({ name }) => name).sort());
});

test('a fit is seeded, and moves the weights', () => {
  const fitted = fitWeights('classic', 2);
  expect(fitted).not.toEqual(WEIGHTS.classic);
  expect(fitWeights('classic', 2)).toEqual(fitted);
});

test('on the same deals, weights tie with themselves and clearly beat their opposites', () => {
  const { classic } = WEIGHTS;
  const opposite = Object.fromEntries(Object.entries(classic).map(([name, weight]) => [name, -weight]));
  expect(compareWeights('classic', [classic, classic], 'test', range(20))).toEqual({ lead: 0, margin: 0 });
  const { lead, margin } = compareWeights('classic', [classic, opposite], 'test', range(200));
  expect(lead).toBeGreaterThan(margin);
});
