// A neural network with one hidden layer and a skip connection from each input. It scores one Monopoly seat at a time,
// and a softmax over the scores gives the win probabilities. `npm run fit:monopoly` trains the weights.

import fitted from './weights.json' with { type: 'json' };

/** The weights of the neural network that estimates win probabilities. */
export interface Network {
  /** One array per hidden unit: a weight for each input feature, then the bias, then the output weight. */
  hidden: readonly Float64Array[];
  /** The weights of the skip connections, from each input feature straight to the output. */
  direct: Float64Array;
}

/**
 * The neural network that estimates each Monopoly player's win probability, for the bots and the post-game review. It
 * is mutable because the training script updates the weights in place.
 */
export const NETWORK: Network = {
  hidden: fitted.hidden.map((weights) => Float64Array.from(weights)),
  direct: Float64Array.from(fitted.direct),
};

/** Returns the seats' win probabilities, which add up to 1, given each seat's input features. */
export function predict(network: Network, seats: readonly (readonly number[])[]): number[] {
  const odds = seats.map((features) => Math.exp(scoreOf(network, features)));
  const total = odds.reduce((a, b) => a + b);
  return odds.map((one) => one / total);
}

/**
 * Runs the neural network that estimates win probability on one seat's inputs. A higher score means a likelier winner.
 * Every input is between -1 and 1, so the score stays small enough that `Math.exp` cannot overflow.
 */
function scoreOf({ hidden, direct }: Network, features: readonly number[]): number {
  let score = weightedSum(direct, features);
  for (const weights of hidden) {
    const input = weightedSum(weights, features) + (weights[features.length] ?? 0);
    score += (weights[features.length + 1] ?? 0) * activate(input);
  }
  return score;
}

/** The squareplus activation function: a smooth ReLU, so that win probabilities vary smoothly with a price. */
export function activate(input: number): number {
  return (input + Math.sqrt(input * input + 1)) / 2;
}

/** Returns the dot product of the weights and the input features. */
export function weightedSum(weights: Float64Array, features: readonly number[]): number {
  let total = 0;
  for (let place = 0; place < features.length; place++) total += (weights[place] ?? 0) * (features[place] ?? 0);
  return total;
}
