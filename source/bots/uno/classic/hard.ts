// The hard Uno bot: a greedy one-move search with a linear evaluation function. `HandModel` estimates rivals' hands.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Advice } from '../../advisor.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { FEATURES, type Feature, type Weights } from './features.ts';
import { HandModel } from './hand-model.ts';
import { advisePlay } from './moves.ts';
import { isBadSwap, mostHeldColor, rivalWithFewestCards } from './position.ts';
import type { Strategy } from './strategy.ts';

/**
 * The bot challenges a Wild Draw Four only if the probability that the player held a card of the current colour exceeds
 * this threshold. The threshold is above 50% because most players do not bluff.
 */
const WORTH_A_CHALLENGE = 0.6;
const ONLY_CARD = 'you have no better card to play';

/** Returns how much one property of an Uno card, such as being wild, adds to the hard bot's score for playing it. */
type Worth = (feature: Feature, candidate: Candidate) => number;

/** Creates the hard Uno bot, which infers opponents' hands from their moves and plays the best-scoring card. */
export function hard(weights: Weights): Strategy {
  return {
    lapsePercent: 0,
    avoids: isBadSwap,
    play: (view, playable) => bestPlay(view, playable, weights),
    firstColor: mostHeldColor,
    swapWith: rivalWithFewestCards,
    challenges,
  };
}

function bestPlay(view: UnoView, playable: readonly number[], weights: Weights): Advice<UnoAction> {
  const first = at(playable, 0);
  if (playable.length === 1 && !at(view.hand, first).isWild) return advisePlay(view, first, null, ONLY_CARD);
  const worth: Worth = (feature, candidate) => weights[feature.name] * Number(feature.measure(candidate, view));
  const ranked = candidatesOf(view, playable)
    .map((candidate) => ({ candidate, total: sum(FEATURES, (feature) => worth(feature, candidate)) }))
    .sort((a, b) => b.total - a.total)
    .map(({ candidate }) => candidate);
  const chosen = at(ranked, 0);
  return advisePlay(view, chosen.index, chosen.color, reasonFor(chosen, ranked, worth));
}

function challenges(view: UnoView, seat: number): boolean {
  const { sightings, discards } = view.table;
  const wildAt = sightings.findLastIndex(({ kind }) => kind === 'played');
  const before = sightings.slice(0, wildAt);
  const toMatch = before.findLast((sighting) => 'color' in sighting)?.color ?? discards.bottom().peek().color;
  const chanceOfBluff = 1 - new HandModel(view, seat, before).chanceOfHoldingNone(({ color }) => color === toMatch);
  return chanceOfBluff > WORTH_A_CHALLENGE;
}

/**
 * Returns the explanation for an Uno hint. The bot scores each card by adding up points for features, such as being a
 * wild. The explanation names the feature that gives the chosen card its biggest advantage over the second-best card.
 */
function reasonFor(chosen: Candidate, ranked: readonly Candidate[], worth: Worth): string {
  const runnerUp = ranked.find(({ card, color }) => card.sortKey !== chosen.card.sortKey || color !== chosen.color);
  if (runnerUp === undefined) return ONLY_CARD;
  const lead = (feature: Feature): number => worth(feature, chosen) - worth(feature, runnerUp);
  const feature = maxBy(FEATURES, lead);
  return feature !== undefined && lead(feature) > 0 ? feature.reason : 'nothing else is better';
}
