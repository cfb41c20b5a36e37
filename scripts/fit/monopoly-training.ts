// Temporal-difference learning, TD(λ), on the cross-entropy of the chances, with Adam and a replay buffer.

import { activate, NETWORK, predict, weightedSum } from '../../source/bots/monopoly/evaluator/network.ts';
import { range } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { playEpisodes, positionOf, starterOf } from './monopoly-games.ts';

const HIDDEN_UNITS = 16;

/** How much of a position's target comes from beyond the next position. */
const LAMBDA = 0.92;

/** How many episodes are kept, and how many of them are learnt from after each game. */
const REPLAY_SIZE = 60_000;
const BATCH = 16;

const LEARNING_RATE = 0.03;

/**
 * Fits the network from random weights, on games that the bots play by it as it learns. The weights follow from the seed
 * and the number of games alone. It yields after each game.
 */
export function* fitNetwork(games: number, seed: string) {
  const random = new Random(seedState(seed));
  const inputs = positionOf(starterOf(2, {})(seed).state).features[0].length;
  const randomWeights = () => Float64Array.from({ length: inputs + 2 }, () => (random.below(2001) - 1000) / 2000);
  Object.assign(NETWORK, { direct: new Float64Array(inputs), hidden: range(HIDDEN_UNITS).map(randomWeights) });
  const layers = [NETWORK.direct, ...NETWORK.hidden];
  const zeros = () => layers.map((weights) => new Float64Array(weights.length));
  const moments = { mean: zeros(), square: zeros() };
  const replay = [];
  let episodes = 0;
  for (const game of range(games)) {
    for (const episode of playEpisodes(`${seed}-${game}`)) replay[episodes++ % REPLAY_SIZE] = episode;
    const gradients = zeros();
    for (let count = 0; count < BATCH; count++) addGradients(random.pick(replay), gradients);
    step(layers, gradients, moments, game + 1, LEARNING_RATE * (1 - game / games) ** 2);
    yield game + 1;
  }
}

/** Goes through an episode from its end, since each position's target follows from the next one's. */
function addGradients({ positions, winners }, gradients): void {
  let target = winners && range(8).map((seat) => Number(winners.includes(seat)) / winners.length);
  for (const { seats, features } of positions.toReversed()) {
    const chances = predict(NETWORK, features);
    const bySeat = range(8).map((seat) => chances[seats.indexOf(seat)] ?? 0);
    target ??= bySeat;
    for (const [place, seat] of seats.entries())
      backpropagate(features[place], chances[place] - target[seat], gradients);
    target = target.map((later, seat) => LAMBDA * later + (1 - LAMBDA) * bySeat[seat]);
  }
}

function backpropagate(features: number[], error: number, gradients): void {
  const count = features.length;
  for (let place = 0; place < count; place++) gradients[0][place] += error * features[place];
  NETWORK.hidden.forEach((weights, unit) => {
    const gradient = gradients[unit + 1];
    const input = weightedSum(weights, features) + weights[count];
    const output = activate(input);
    const slope = (error * weights[count + 1] * output) / (2 * output - input);
    for (let place = 0; place < count; place++) gradient[place] += slope * features[place];
    gradient[count] += slope;
    gradient[count + 1] += error * output;
  });
}

function step(layers, gradients, { mean, square }, steps: number, rate: number): void {
  const correction = Math.sqrt(1 - 0.999 ** steps) / (1 - 0.9 ** steps);
  layers.forEach((weights, layer) => {
    gradients[layer].forEach((gradient, place) => {
      mean[layer][place] += 0.1 * (gradient - mean[layer][place]);
      square[layer][place] += 0.001 * (gradient ** 2 - square[layer][place]);
      const change = (correction * mean[layer][place]) / (Math.sqrt(square[layer][place]) + 1e-8);
      weights[place] -= rate * change;
    });
  });
}
