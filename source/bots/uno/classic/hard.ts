// A greedy search, one move deep, with a linear evaluation function. Other hands are estimated by `HandModel`.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { UnoAction } from '../../../games/uno/classic/actions.ts';
import type { UnoView } from '../../../games/uno/classic/view.ts';
import type { Advice } from '../../advisor.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { FEATURES, type Feature, type Weights } from './features.ts';
import { HandModel } from './hand-model.ts';
import { advisePlay } from './moves.ts';
import { isBadSwap, leaderOf, longestColor } from './position.ts';
import type { Strategy } from './strategy.ts';

/** Most players are honest, so a challenge wants more than even odds that the colour was held. */
const WORTH_A_CHALLENGE = 0.6;
const ONLY_CARD = 'you have no better card to play';

/** What one feature adds to a play's score. */
type Worth = (feature: Feature, candidate: Candidate) => number;

/** Remembers what was played and what each player lacked, and weighs every way to play by its features. */
export function hard(weights: Weights): Strategy {
  return {
    lapses: 0,
    avoids: isBadSwap,
    play: (view, playable) => bestPlay(view, playable, weights),
    firstColor: longestColor,
    swapWith: leaderOf,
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
  return 1 - new HandModel(view, seat, before).chanceOfNo(({ color }) => color === toMatch) > WORTH_A_CHALLENGE;
}

/** The feature in which a play most outdoes the next best one. */
function reasonFor(chosen: Candidate, ranked: readonly Candidate[], worth: Worth): string {
  const runnerUp = ranked.find(({ card, color }) => card.sortKey !== chosen.card.sortKey || color !== chosen.color);
  if (runnerUp === undefined) return ONLY_CARD;
  const lead = (feature: Feature): number => worth(feature, chosen) - worth(feature, runnerUp);
  const feature = maxBy(FEATURES, lead);
  return feature !== undefined && lead(feature) > 0 ? feature.reason : 'nothing else is better';
}
