// Neural networks with one hidden layer and a skip connection from each input. They score one Monopoly seat at a time,
// and a softmax over the scores gives the win probabilities. `npm run fit:monopoly` trains the weights.

import correction from './weights/correction.json' with { type: 'json' };
import main from './weights/main.json' with { type: 'json' };

/** The weights of a neural network that scores a seat. */
export interface Network {
  /** One array per hidden unit: a weight for each input feature, then the bias, then the output weight. */
  hidden: readonly Float64Array[];
  /** The weights of the skip connections, from each input feature straight to the output. */
  direct: Float64Array;
}

/**
 * The networks that estimate each Monopoly player's win probability. The `correction` is a residual network, whose
 * score is added to that of `main` with the speed die or in the short game. Training updates the weights in place.
 */
export const NETWORKS: Readonly<Record<'main' | 'correction', Network>> = {
  main: networkFrom(main),
  correction: networkFrom(correction),
};

/** Returns the seats' win probabilities. The correction applies if there are more features than the main network's. */
export function predict(seats: readonly (readonly number[])[]): number[] {
  const { main, correction } = NETWORKS;
  const odds = seats.map((features) =>
    Math.exp(scoreOf(main, features) + (features.length > main.direct.length ? scoreOf(correction, features) : 0)),
  );
  const total = odds.reduce((a, b) => a + b);
  return odds.map((one) => one / total);
}

function networkFrom({ hidden, direct }: { hidden: number[][]; direct: number[] }): Network {
  return { hidden: hidden.map((weights) => Float64Array.from(weights)), direct: Float64Array.from(direct) };
}

/**
 * Runs a network on as many of one seat's features as it has inputs. A higher score means a likelier winner. Every
 * input is between -1 and 1, so the score stays small enough that `Math.exp` cannot overflow.
 */
function scoreOf({ hidden, direct }: Network, features: readonly number[]): number {
  const inputs = direct.length;
  let score = weightedSum(direct, features, inputs);
  for (const weights of hidden) {
    const input = weightedSum(weights, features, inputs) + (weights[inputs] ?? 0);
    score += (weights[inputs + 1] ?? 0) * activate(input);
  }
  return score;
}

/** The squareplus activation function: a smooth ReLU, so that win probabilities vary smoothly with a price. */
export function activate(input: number): number {
  return (input + Math.sqrt(input * input + 1)) / 2;
}

/** Returns the dot product of the first `count` weights and input features. */
export function weightedSum(weights: Float64Array, features: readonly number[], count: number): number {
  // Four separate sums are twice as fast as one, because the processor need not wait for each addition.
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let place = 0;
  for (; place + 3 < count; place += 4) {
    a += (weights[place] ?? 0) * (features[place] ?? 0);
    b += (weights[place + 1] ?? 0) * (features[place + 1] ?? 0);
    c += (weights[place + 2] ?? 0) * (features[place + 2] ?? 0);
    d += (weights[place + 3] ?? 0) * (features[place + 3] ?? 0);
  }
  for (; place < count; place++) a += (weights[place] ?? 0) * (features[place] ?? 0);
  return a + b + c + d;
}
