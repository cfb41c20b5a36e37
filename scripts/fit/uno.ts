// Trains the weights of Uno's `hard` bot, and writes each set only if it wins more often on held-out deals. The
// arguments name the sets to train, which are otherwise all of them.

import { writeFileSync } from 'node:fs';
import WEIGHTS from '../../source/bots/uno/classic/weights.json' with { type: 'json' };
import { range } from '../../source/core/lists.ts';
import { DECK_NAMES } from '../../source/games/uno/classic/model/deck.ts';
import { compareWeights, fitWeights } from './uno-weights.ts';

const FILE = 'source/bots/uno/classic/weights.json';
const STEPS = 800;
const HELD_OUT_DEALS = 40_000;

const wanted = process.argv.slice(2);
const best: Record<string, object> = { ...WEIGHTS };
for (const set of [...DECK_NAMES, 'teams' as const].filter((name) => wanted.length === 0 || wanted.includes(name))) {
  const fitted = fitWeights(set, STEPS);
  const { lead, margin } = compareWeights(set, [fitted, WEIGHTS[set]], 'held-out', range(HELD_OUT_DEALS));
  console.log(
    `${set}: the fit changes the share of held-out wins by ${(100 * lead).toFixed(2)}% ± ${(100 * margin).toFixed(2)}.`,
  );
  if (lead > margin) {
    best[set] = fitted;
    writeFileSync(FILE, `${JSON.stringify(best, null, 2)}\n`);
    console.log(`Wrote ${FILE}.`);
  } else console.log('That is no clear gain, so those weights stay as they are.');
}
