// Simultaneous perturbation stochastic approximation (SPSA). Each step moves every weight up or down at random, plays
// the same deals with that change and with its opposite, and goes a little way towards whichever won more.

import { advisorWith } from '../../source/bots/uno/classic/advisor.ts';
import { FEATURES, type Feature, type Weights } from '../../source/bots/uno/classic/features.ts';
import { at, range, sum } from '../../source/core/lists.ts';
import { Random, seedState } from '../../source/core/random.ts';
import { unoClassic } from '../../source/games/uno/classic/game.ts';
import { type Bot, botOf } from '../../source/match/bot-loop.ts';
import { playOut, starterFor } from '../../test/support/games.ts';

const DEALS_PER_STEP = 100;
/** How far each weight is moved for a trial. Much less would seldom change a play. */
const PERTURBATION = 3;
/** How far each weight moves for each game by which one trial beat the other. */
const GAIN = 0.03;
const RIVALS = [botOf(unoClassic, 'normal'), botOf(unoClassic, 'easy')];
const start = starterFor(unoClassic);

/** How two sets of weights did on the same deals. */
export interface Comparison {
  /** The share of games by which the first won more than the second, and half of its 95% interval. */
  readonly lead: number;
  readonly margin: number;
}

/** The weights that some steps lead to from these, on the seeds `tune-N`. They are rounded to tenths. */
export function fitWeights(initial: Weights, steps: number): Weights {
  const random = new Random(seedState('tune'));
  let weights = initial;
  for (const step of range(steps)) {
    const signs = FEATURES.map(() => random.pick([-1, 1]));
    const moved = (by: number): Weights => weightsFrom(({ name }, place) => weights[name] + by * at(signs, place));
    const deals = range(DEALS_PER_STEP).map((deal) => step * DEALS_PER_STEP + deal);
    const { lead } = compareWeights(moved(PERTURBATION), moved(-PERTURBATION), 'tune', deals);
    // The steps shrink to nothing, so that the last ones add little noise.
    weights = moved(GAIN * (1 - step / steps) * lead * DEALS_PER_STEP);
  }
  return weightsFrom(({ name }) => Math.round(10 * weights[name]) / 10);
}

/** Plays each of two sets of weights on the seeds `PREFIX-N`, for these values of N. */
export function compareWeights(first: Weights, second: Weights, prefix: string, deals: readonly number[]): Comparison {
  const [one, other] = [hardBot(first), hardBot(second)];
  const leads = deals.map((deal) => Number(wins(one, prefix, deal)) - Number(wins(other, prefix, deal)));
  const lead = sum(leads, (each) => each) / deals.length;
  return { lead, margin: (1.96 * Math.sqrt(sum(leads, (each) => (each - lead) ** 2))) / deals.length };
}

function weightsFrom(weightOf: (feature: Feature, place: number) => number): Weights {
  return Object.fromEntries(FEATURES.map((feature, place) => [feature.name, weightOf(feature, place)]));
}

function hardBot(weights: Weights): Bot {
  const advisor = advisorWith(weights);
  return {
    choose: (view, random) => advisor.choose('hard', view, random),
    react: (view, random) => advisor.react('hard', view, random),
  };
}

/** Every four deals have the bot in each seat against each rival. */
function wins(bot: Bot, prefix: string, deal: number): boolean {
  const seed = `${prefix}-${deal}`;
  const seat = deal % 2;
  const bots = [at(RIVALS, Math.floor(deal / 2) % 2)].toSpliced(seat, 0, bot);
  const steps = [...playOut(unoClassic, start(seed).state, seed, bots)];
  return unoClassic.rules.status(steps.at(-1).state).winners.includes(seat);
}
