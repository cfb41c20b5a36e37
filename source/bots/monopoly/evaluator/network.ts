// A neural network with one hidden layer and a direct path from each input. It scores one seat, and a softmax over the
// scores of all gives their chances. `npm run fit:monopoly` fits the weights.

import fitted from './weights.json' with { type: 'json' };

/** A network's weights. */
export interface Network {
  /** The hidden units: each a weight for every feature, then its bias, then its weight in the score. */
  hidden: readonly Float64Array[];
  /** Each feature's own weight in the score. */
  direct: Float64Array;
}

/** The network that the bots and the review use. The tool that fits it replaces its weights as it goes. */
export const NETWORK: Network = {
  hidden: fitted.hidden.map((weights) => Float64Array.from(weights)),
  direct: Float64Array.from(fitted.direct),
};

/** The chances of seats with these features. They add up to 1. */
export function predict(network: Network, seats: readonly (readonly number[])[]): number[] {
  const odds = seats.map((features) => Math.exp(scoreOf(network, features)));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((one) => one / total);
}

/** The features are bounded, so this is never too large for its exponential. */
function scoreOf({ hidden, direct }: Network, features: readonly number[]): number {
  let score = weightedSum(direct, features);
  for (const weights of hidden) {
    const input = weightedSum(weights, features) + (weights[features.length] ?? 0);
    score += (weights[features.length + 1] ?? 0) * activate(input);
  }
  return score;
}

/** The squareplus function: a smooth ramp, so that a chance never jumps with a price. */
export function activate(input: number): number {
  return (input + Math.sqrt(input * input + 1)) / 2;
}

/** The sum of each feature times its weight. */
export function weightedSum(weights: Float64Array, features: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < features.length; place++) total += (weights[place] ?? 0) * (features[place] ?? 0);
  return total;
}
