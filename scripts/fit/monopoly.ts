// Trains classic Monopoly's win-probability networks and writes their weights. The correction depends on the main
// network, and so is fitted after it: npm run fit:monopoly [-- main|correction [GAMES [SEED]]]

import { writeFileSync } from 'node:fs';
import { NETWORKS } from '../../source/bots/monopoly/evaluator/network.ts';
import { fitNetwork, PLANS } from './monopoly-training.ts';

const [only, games, seed = 'fit'] = process.argv.slice(2);
const names = (['main', 'correction'] as const).filter((name) => only === undefined || name === only);
if (names.length === 0) throw new Error(`There is no network "${only}". Name main or correction.`);

for (const name of names) {
  const total = Number(games ?? PLANS[name].games);
  for (const played of fitNetwork(name, total, seed))
    if (played % 2000 === 0) console.log(`${played} of ${total} games`);
  const rounded = (weights: Float64Array): number[] => Array.from(weights, (weight) => Number(weight.toFixed(4)));
  const { hidden, direct } = NETWORKS[name];
  const file = `source/bots/monopoly/evaluator/weights/${name}.json`;
  writeFileSync(file, `${JSON.stringify({ hidden: hidden.map(rounded), direct: rounded(direct) })}\n`);
  console.log(`Wrote ${file}`);
}
