// Trains Monopoly's win-probability network by temporal-difference learning, TD(λ), with a cross-entropy loss, the Adam
// optimiser and a replay buffer.

import {
  activate,
  NETWORKS,
  type Network,
  predict,
  weightedSum,
} from '../../source/bots/monopoly/evaluator/network.ts';
import { at, range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { type Episode, playEpisodes, positionOf, startGame } from './monopoly-games.ts';

/** One number for each weight of the neural network: an array for the skip connections, then one per hidden unit. */
type PerWeight = readonly Float64Array[];

/** How one of the networks is fitted. */
interface Plan {
  readonly games: number;
  readonly hiddenUnits: number;
  readonly learningRate: number;
  /** The scale of the output weights at the start. At 0, the bots begin by trusting the main network alone. */
  readonly firstOutput: number;
  /** The house rules of which each training game has one entry, besides any that it picks for variety. */
  readonly houseRules: readonly string[];
}

/** How each network is fitted. */
export const PLANS: Readonly<Record<keyof typeof NETWORKS, Plan>> = {
  main: { games: 45_000, hiddenUnits: 20, learningRate: 0.03, firstOutput: 1, houseRules: [''] },
  correction: {
    games: 30_000,
    hiddenUnits: 12,
    learningRate: 0.015,
    firstOutput: 0,
    houseRules: ['speed-die', 'short-game', 'speed-die,short-game'],
  },
};

/** The λ of TD(λ): the share of a position's training target that comes from positions after the next one. */
const LAMBDA = 0.92;

/** The number of episodes that the replay buffer holds, and the number sampled from it for each training step. */
const REPLAY_SIZE = 60_000;
const BATCH = 16;

/**
 * Trains a network from random weights by self-play, with the bots using the network as it learns. The result depends
 * only on the seed, the number of games and, for the correction, the main network. Yields the count of games played.
 */
export function* fitNetwork(name: keyof typeof NETWORKS, games: number, seed: string): Generator<number> {
  const { hiddenUnits, learningRate, firstOutput, houseRules } = PLANS[name];
  const network = NETWORKS[name];
  const random = new Random(seedState(seed));
  const inputs = at(positionOf(startGame(2, { 'house-rules': at(houseRules, 0) }, seed)).features, 0).length;
  const randomWeights = () =>
    Float64Array.from(
      { length: inputs + 2 },
      (_, index) => ((index > inputs ? firstOutput : 1) * (random.below(2001) - 1000)) / 2000,
    );
  Object.assign(network, { direct: new Float64Array(inputs), hidden: range(hiddenUnits).map(randomWeights) });
  const layers = [network.direct, ...network.hidden];
  const zeros = () => layers.map((weights) => new Float64Array(weights.length));
  const [means, squares] = [zeros(), zeros()];
  const replay: Episode[] = [];
  let episodes = 0;
  for (const game of range(games)) {
    const played = playEpisodes(`${seed}-${game}`, at(houseRules, game % houseRules.length));
    for (const episode of played) replay[episodes++ % REPLAY_SIZE] = episode;
    const gradients = zeros();
    for (let count = 0; count < BATCH; count++) addGradients(network, random.pick(replay), gradients);
    adamStep(layers, gradients, means, squares, game + 1, learningRate * (1 - game / games) ** 2);
    yield game + 1;
  }
}

/** Adds an episode's gradients, working backwards because each position's training target depends on the next one's. */
function addGradients(network: Network, { positions, winners }: Episode, gradients: PerWeight): void {
  let target = winners && range(8).map((seat) => Number(winners.includes(seat)) / winners.length);
  for (const { seats, features } of positions.toReversed()) {
    const chances = predict(features);
    const bySeat = range(8).map((seat) => chances[seats.indexOf(seat)] ?? 0);
    target ??= bySeat;
    for (const [index, seat] of seats.entries())
      backpropagate(network, at(features, index), at(chances, index) - at(target, seat), gradients);
    target = target.map((later, seat) => LAMBDA * later + (1 - LAMBDA) * at(bySeat, seat));
  }
}

function backpropagate(network: Network, features: readonly number[], error: number, gradients: PerWeight): void {
  const count = features.length;
  const addFeatures = (gradient: Float64Array, factor: number): void => {
    for (let index = 0; index < count; index++) add(gradient, index, factor * (features[index] ?? 0));
  };
  addFeatures(at(gradients, 0), error);
  network.hidden.forEach((weights, unit) => {
    const gradient = at(gradients, unit + 1);
    const input = weightedSum(weights, features, count) + (weights[count] ?? 0);
    const output = activate(input);
    const slope = (error * (weights[count + 1] ?? 0) * output) / (2 * output - input);
    addFeatures(gradient, slope);
    add(gradient, count, slope);
    add(gradient, count + 1, error * output);
  });
}

function adamStep(
  layers: PerWeight,
  gradients: PerWeight,
  means: PerWeight,
  squares: PerWeight,
  steps: number,
  rate: number,
): void {
  const correction = Math.sqrt(1 - 0.999 ** steps) / (1 - 0.9 ** steps);
  layers.forEach((weights, layer) => {
    const [mean, square] = [at(means, layer), at(squares, layer)];
    at(gradients, layer).forEach((gradient, index) => {
      const newMean = add(mean, index, 0.1 * (gradient - (mean[index] ?? 0)));
      const newSquare = add(square, index, 0.001 * (gradient ** 2 - (square[index] ?? 0)));
      add(weights, index, -rate * ((correction * newMean) / (Math.sqrt(newSquare) + 1e-8)));
    });
  });
}

/** Adds an amount to one element of an array, and returns the element's new value. */
function add(values: Float64Array, index: number, amount: number): number {
  values[index] = (values[index] ?? 0) + amount;
  return values[index];
}
