// Trains classic Monopoly's win-probability network and writes its weights: npm run fit:monopoly [-- GAMES [SEED]]

import { writeFileSync } from 'node:fs';
import { NETWORK } from '../../source/bots/monopoly/evaluator/network.ts';
import { fitNetwork } from './monopoly-training.ts';

const WEIGHTS = 'source/bots/monopoly/evaluator/weights.json';
const [games = '45000', seed = 'fit'] = process.argv.slice(2);

for (const played of fitNetwork(Number(games), seed))
  if (played % 2000 === 0) console.log(`${played} of ${games} games`);
const rounded = (weights: Float64Array): number[] => Array.from(weights, (weight) => Number(weight.toFixed(4)));
const { hidden, direct } = NETWORK;
writeFileSync(WEIGHTS, `${JSON.stringify({ hidden: hidden.map(rounded), direct: rounded(direct) })}\n`);
console.log(`Wrote ${WEIGHTS}`);
