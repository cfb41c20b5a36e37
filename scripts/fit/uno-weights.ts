// Tunes the hard Uno bot by simultaneous perturbation stochastic approximation (SPSA). Each step perturbs every weight
// at random, plays the same deals with that change and with its opposite, and moves towards the change that won more.

import { advisorWith } from '../../source/bots/uno/classic/advisor.ts';
import { FEATURES, type Weights } from '../../source/bots/uno/classic/features.ts';
import { at, range, sum } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import type { AnyGame } from '../../source/games/catalog.ts';
import { unoClassic } from '../../source/games/uno/classic/game.ts';
import type { UnoView } from '../../source/games/uno/classic/model/view.ts';
import { type Bot, botOf } from '../../source/match/bot-loop.ts';
import { finalState, starterFor } from '../../test/support/games.ts';

const DEALS_PER_STEP = 100;
/** How much each weight is changed for a trial. A much smaller change would seldom alter which card the bot plays. */
const PERTURBATION = 3;
/** The learning rate: how far each weight moves per extra game that the better of two trials won. */
const GAIN = 0.03;
const RIVALS = [botOf(unoClassic, 'normal'), botOf(unoClassic, 'easy')];
const start = starterFor(unoClassic);

/** The result of playing the same Uno deals with two sets of bot weights. */
export interface Comparison {
  /** The win rate with the first set of weights, minus the win rate with the second. */
  readonly lead: number;
  /** The margin of error of the difference in win rates, at 95% confidence. */
  readonly margin: number;
}

/** Tunes the bot's weights for a number of steps on the seeds `tune-N`, and returns them rounded to one decimal place. */
export function fitWeights(initial: Weights, steps: number): Weights {
  const random = new Random(seedState('tune'));
  let weights = initial;
  for (const step of range(steps)) {
    const signs = FEATURES.map(() => random.pick([-1, 1]));
    const moved = (by: number): Weights => mapWeights(weights, (weight, index) => weight + by * at(signs, index));
    const deals = range(DEALS_PER_STEP).map((deal) => step * DEALS_PER_STEP + deal);
    const { lead } = compareWeights(moved(PERTURBATION), moved(-PERTURBATION), 'tune', deals);
    // The learning rate decays to zero, so that the last training steps add little noise.
    weights = moved(GAIN * (1 - step / steps) * lead * DEALS_PER_STEP);
  }
  return mapWeights(weights, (weight) => Math.round(10 * weight) / 10);
}

/** Compares the win rates of two sets of bot weights on the seeds `PREFIX-N`, for each number N in `deals`. */
export function compareWeights(first: Weights, second: Weights, prefix: string, deals: readonly number[]): Comparison {
  const [one, other] = [hardBot(first), hardBot(second)];
  const leads = deals.map((deal) => Number(wins(one, prefix, deal)) - Number(wins(other, prefix, deal)));
  const lead = sum(leads, (each) => each) / deals.length;
  return { lead, margin: (1.96 * Math.sqrt(sum(leads, (each) => (each - lead) ** 2))) / deals.length };
}

function mapWeights(weights: Weights, change: (weight: number, index: number) => number): Weights {
  return { ...weights, ...Object.fromEntries(FEATURES.map(({ name }, index) => [name, change(weights[name], index)])) };
}

function hardBot(weights: Weights): Bot {
  const advisor = advisorWith(weights);
  return {
    choose: (view: UnoView, random) => advisor.choose('hard', view, random),
    react: (view: UnoView, random) => advisor.react?.('hard', view, random),
  };
}

/** Returns whether a bot wins an Uno deal. In every four deals, the bot plays each seat against each of two rivals. */
function wins(bot: Bot, prefix: string, deal: number): boolean {
  const seed = `${prefix}-${deal}`;
  const seat = deal % 2;
  const bots = [at(RIVALS, Math.floor(deal / 2) % 2)].toSpliced(seat, 0, bot);
  const game: AnyGame = unoClassic;
  return game.rules.status(finalState(game, start(seed).state, seed, bots)).winners.includes(seat);
}
