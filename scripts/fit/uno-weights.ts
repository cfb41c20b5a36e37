// Tunes the hard Uno bot by simultaneous perturbation stochastic approximation (SPSA). Each step perturbs every weight
// at random, plays the same deals with that change and with its opposite, and moves towards the change that won more.

import { advisorWith } from '../../source/bots/uno/classic/advisor.ts';
import type { WeightSets, Weights } from '../../source/bots/uno/classic/hard.ts';
import WEIGHTS from '../../source/bots/uno/classic/weights.json' with { type: 'json' };
import { at, range, sum } from '../../source/core/lists.ts';
import { TOGGLE_ON } from '../../source/core/options.ts';
import { Random, seedState } from '../../source/core/random.ts';
import type { AnyGame } from '../../source/games/catalog.ts';
import { unoClassic, unoFlip, unoNoMercy } from '../../source/games/uno/classic/game.ts';
import type { UnoView } from '../../source/games/uno/classic/model/view.ts';
import { type Bot, botOf } from '../../source/match/bot-loop.ts';
import { configFor, finalState, type GameSettings, starterFor } from '../../test/support/games.ts';

const DEALS_PER_STEP = 100;
/** How much each weight is changed for a trial. A much smaller change would seldom alter which card the bot plays. */
const PERTURBATION = 3;
/** The learning rate: how far each weight moves per extra game that the better of two trials won. */
const GAIN = 0.03;
const OPPONENTS = ['normal', 'easy'] as const;

/** The name of one of the hard bot's sets of weights. */
export type SetName = keyof WeightSets;

/** The game in which each set of weights is tuned. It has two sides, which take turns. */
const TRAINING: Readonly<Record<SetName, { readonly game: AnyGame; readonly settings?: GameSettings }>> = {
  classic: { game: unoClassic },
  flip: { game: unoFlip },
  'no-mercy': { game: unoNoMercy },
  teams: { game: unoClassic, settings: { players: 4, options: { teams: TOGGLE_ON } } },
};

/** The result of playing the same Uno deals with two sets of bot weights. */
export interface Comparison {
  /** The win rate with the first set of weights, minus the win rate with the second. */
  readonly lead: number;
  /** The margin of error of the difference in win rates, at 95% confidence. */
  readonly margin: number;
}

/** Tunes one set of weights for a number of steps on the seeds `tune-N`, and rounds it to one decimal place. */
export function fitWeights(set: SetName, steps: number): Weights {
  const random = new Random(seedState('tune'));
  let weights: Weights = WEIGHTS[set];
  for (const step of range(steps)) {
    const signs = Object.keys(weights).map(() => random.pick([-1, 1]));
    const moved = (by: number): Weights => mapWeights(weights, (weight, index) => weight + by * at(signs, index));
    const deals = range(DEALS_PER_STEP).map((deal) => step * DEALS_PER_STEP + deal);
    const { lead } = compareWeights(set, [moved(PERTURBATION), moved(-PERTURBATION)], 'tune', deals);
    // The learning rate decays to zero, so that the last training steps add little noise.
    weights = moved(GAIN * (1 - step / steps) * lead * DEALS_PER_STEP);
  }
  return mapWeights(weights, (weight) => Math.round(10 * weight) / 10);
}

/** Compares the win rates of two versions of a set of weights on the seeds `PREFIX-N`, for each number N in `deals`. */
export function compareWeights(
  set: SetName,
  [first, second]: readonly [Weights, Weights],
  prefix: string,
  deals: readonly number[],
): Comparison {
  const [one, other] = [winsWith(set, first), winsWith(set, second)];
  const leads = deals.map((deal) => Number(one(prefix, deal)) - Number(other(prefix, deal)));
  const lead = sum(leads, (each) => each) / deals.length;
  return { lead, margin: (1.96 * Math.sqrt(sum(leads, (each) => (each - lead) ** 2))) / deals.length };
}

function mapWeights(weights: Weights, change: (weight: number, index: number) => number): Weights {
  return Object.fromEntries(Object.entries(weights).map(([name, weight], index) => [name, change(weight, index)]));
}

/**
 * Returns a test of whether some weights win a deal. In every four deals, they play each side against each opponent.
 */
function winsWith(set: SetName, weights: Weights): (prefix: string, deal: number) => boolean {
  const { game, settings } = TRAINING[set];
  const start = starterFor(game, settings);
  const seats = range(configFor(game, settings).players.length);
  const advisor = advisorWith({ ...WEIGHTS, [set]: weights });
  const bot: Bot = {
    choose: (view: UnoView, random) => advisor.choose('hard', view, random),
    react: (view: UnoView, random) => advisor.react?.('hard', view, random),
  };
  return (prefix, deal) => {
    const [seed, side] = [`${prefix}-${deal}`, deal % 2];
    const opponent = botOf(game, at(OPPONENTS, Math.floor(deal / 2) % 2));
    const bots = seats.map((seat) => (seat % 2 === side ? bot : opponent));
    return game.rules.status(finalState(game, start(seed).state, seed, bots)).winners.includes(side);
  };
}
