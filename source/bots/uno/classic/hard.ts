// The hard Uno bot: a greedy one-move search with a linear evaluation function. `HandModel` estimates opponents' hands.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import { needsColor } from '../../../games/uno/classic/model/card-effects.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { playableIndices } from '../../../games/uno/classic/rules/checks.ts';
import type { Advice } from '../../advisor.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import type { Feature } from './features.ts';
import { HandModel } from './hand-model.ts';
import { adviseColor, adviseHeldColor, advisePlay } from './moves.ts';
import { movesHand, objectionTo, opponentWithFewestCards } from './position.ts';
import type { Strategy } from './strategy.ts';
import type { Style } from './styles.ts';
import { mostUnseenColor } from './unseen-cards.ts';
import { FEATURE_SETS } from './variant-features.ts';

/**
 * The bot challenges a drawing wild only if the probability that the player held a card of the current colour exceeds
 * this threshold. The threshold is above 50% because most players do not bluff.
 */
const WORTH_A_CHALLENGE = 0.6;
/** Two plays whose scores are closer than this are as good as each other, and a hint gives no reason for either. */
const NEGLIGIBLE_MARGIN = 0.3;
const ONLY_CARD = 'you have no better card to play';

/** The weight of each feature in one of the hard Uno bot's evaluation functions, keyed by feature name. */
export type Weights = Readonly<Record<string, number>>;

/** The weights for each deck, and for teams. `npm run fit:uno` trains them, and writes them to `weights.json`. */
export type WeightSets = Readonly<Record<keyof typeof FEATURE_SETS, Weights>>;

/** One term of the evaluation function. */
interface Term {
  readonly feature: Feature;
  readonly weight: number;
}

/** Creates the hard Uno bot, which infers opponents' hands from their moves and plays the best-scoring card. */
export function hard(weights: WeightSets, { bluffing, suspicion }: Style): Strategy {
  const termsOf = (set: keyof WeightSets): Term[] =>
    FEATURE_SETS[set].map((feature) => ({
      feature,
      weight: (weights[set][feature.name] ?? 0) + (feature.name === 'bluff' ? bluffing : 0),
    }));
  return {
    lapsePercent: 0,
    objectionTo,
    play: (view, playable) => {
      const { deck, teams } = view.table.rules;
      return bestPlay(view, playable, teams ? [...termsOf(deck), ...termsOf('teams')] : termsOf(deck));
    },
    nameColor: (view) =>
      view.table.phase.kind === 'color' && view.table.phase.after === 'roulette'
        ? adviseColor(mostUnseenColor(view), 'no colour has more cards unseen')
        : adviseHeldColor(view),
    swapWith: opponentWithFewestCards,
    challenges: (view, seat) => suspicion * chanceOfBluff(view, seat) > WORTH_A_CHALLENGE,
  };
}

function bestPlay(view: UnoView, playable: readonly number[], terms: readonly Term[]): Advice<UnoAction> {
  const first = at(playable, 0);
  if (playable.length === 1 && !needsColor(at(view.hand, first)))
    return advisePlay(view, first, null, playableIndices(view).length === 1 ? 'no other card fits' : ONLY_CARD);
  const ranked = candidatesOf(view, playable)
    .map((candidate) => ({ candidate, total: sum(terms, (term) => term.weight * measure(term, candidate, view)) }))
    .sort((a, b) => b.total - a.total)
    .map(({ candidate }) => candidate);
  const chosen = at(ranked, 0);
  return advisePlay(view, chosen.index, chosen.color, reasonFor(ranked, terms, view));
}

function measure({ feature }: Term, candidate: Candidate, view: UnoView): number {
  return Number(feature.measure(candidate, view));
}

function chanceOfBluff(view: UnoView, seat: number): number {
  const { sightings, discards } = view.table;
  const wildAt = sightings.findLastIndex(({ kind }) => kind === 'played');
  const before = sightings.slice(0, wildAt);
  const beneath = discards.getSize() > 1 ? discards.pop().peek().color : null;
  const toMatch = beneath ?? before.findLast((sighting) => 'color' in sighting)?.color;
  return 1 - new HandModel(view, seat, before).chanceOfHoldingNone(({ color }) => color === toMatch);
}

/** Returns the reason for a hint: that of the weightiest feature without which the second-best play would have won. */
function reasonFor(ranked: readonly Candidate[], terms: readonly Term[], view: UnoView): string {
  const chosen = at(ranked, 0);
  // A hint explains the choice of card if there was one, and otherwise the choice of colour.
  const runnerUp =
    ranked.find(({ card }) => card.sortKey !== chosen.card.sortKey) ??
    ranked.find(({ color }) => color !== chosen.color);
  if (runnerUp === undefined) return ONLY_CARD;
  const keepsHand = chosen.card.value !== 'flip' && !movesHand(chosen.card, view);
  const reasons = terms.map((term) => {
    const { more, less, isAboutHand } = term.feature;
    const difference = measure(term, chosen, view) - measure(term, runnerUp, view);
    const text = isAboutHand && !keepsHand ? undefined : difference > 0 ? more : less;
    return { text, lead: term.weight * difference };
  });
  const margin = sum(reasons, ({ lead }) => lead);
  if (margin < NEGLIGIBLE_MARGIN) return 'nothing else is better';
  const deciding = reasons.filter(({ text, lead }) => text !== undefined && lead > margin - NEGLIGIBLE_MARGIN);
  return maxBy(deciding, ({ lead }) => lead)?.text ?? 'it is best on balance';
}
