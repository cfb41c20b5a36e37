// A greedy search, one move deep, with a linear evaluation function. Other hands are estimated by `HandModel`.

import { at, maxBy, sum } from '../../../core/lists.ts';
import type { UnoView } from '../../../games/uno/classic/view.ts';
import { type Candidate, candidatesOf } from './candidates.ts';
import { FEATURES, type Feature } from './features.ts';
import { HandModel } from './hand-model.ts';
import { advisePlay } from './moves.ts';
import { isBadSwap, leaderOf, longestColor } from './position.ts';
import type { Strategy } from './strategy.ts';

/** Most players are honest, so a challenge wants more than even odds that the colour was held. */
const WORTH_A_CHALLENGE = 0.6;
const ONLY_CARD = 'you have no better card to play';

/** Remembers what was played and what each player lacked, and weighs every way to play by its features. */
export const hard: Strategy = {
  lapses: 0,
  avoids: isBadSwap,
  play(view, playable) {
    const first = at(playable, 0);
    if (playable.length === 1 && !at(view.hand, first).isWild) return advisePlay(view, first, null, ONLY_CARD);
    const ranked = candidatesOf(view, playable)
      .map((candidate) => ({ candidate, total: sum(FEATURES, (feature) => worth(feature, candidate, view)) }))
      .sort((a, b) => b.total - a.total)
      .map(({ candidate }) => candidate);
    const chosen = at(ranked, 0);
    return advisePlay(view, chosen.index, chosen.color, reasonFor(chosen, ranked, view));
  },
  firstColor: longestColor,
  swapWith: leaderOf,
  challenges(view, seat) {
    const { sightings, discards } = view.table;
    const wildAt = sightings.findLastIndex(({ kind }) => kind === 'played');
    const before = sightings.slice(0, wildAt);
    const toMatch = before.findLast((sighting) => 'color' in sighting)?.color ?? discards.bottom().peek().color;
    return 1 - new HandModel(view, seat, before).chanceOfNo(({ color }) => color === toMatch) > WORTH_A_CHALLENGE;
  },
};

function worth(feature: Feature, candidate: Candidate, view: UnoView): number {
  return feature.weight * Number(feature.measure(candidate, view));
}

/** The feature in which a play most outdoes the next best one. */
function reasonFor(chosen: Candidate, ranked: readonly Candidate[], view: UnoView): string {
  const runnerUp = ranked.find(({ card, color }) => card.sortKey !== chosen.card.sortKey || color !== chosen.color);
  if (runnerUp === undefined) return ONLY_CARD;
  const lead = (feature: Feature): number => worth(feature, chosen, view) - worth(feature, runnerUp, view);
  const feature = maxBy(FEATURES, lead);
  return feature !== undefined && lead(feature) > 0 ? feature.reason : 'nothing else is better';
}
