// Trains the weights of classic Uno's `hard` bot, and writes them only if they win more often on held-out deals.

import { writeFileSync } from 'node:fs';
import WEIGHTS from '../../source/bots/uno/classic/weights.json' with { type: 'json' };
import { range } from '../../source/core/lists.ts';
import { compareWeights, fitWeights } from './uno-weights.ts';

const FILE = 'source/bots/uno/classic/weights.json';
const STEPS = 800;
const HELD_OUT_DEALS = 40_000;

const fitted = fitWeights(WEIGHTS, STEPS);
console.log(fitted);
const { lead, margin } = compareWeights(fitted, WEIGHTS, 'held-out', range(HELD_OUT_DEALS));
console.log(
  `On held-out deals, the fit changes the share of wins by ${(100 * lead).toFixed(2)}% ± ${(100 * margin).toFixed(2)}.`,
);
if (lead > margin) {
  writeFileSync(FILE, `${JSON.stringify(fitted, null, 2)}\n`);
  console.log(`Wrote ${FILE}.`);
} else console.log('That is no clear gain, so the weights stay as they are.');
