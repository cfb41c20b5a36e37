import { at, best, sum } from '../../../core/lists.ts';
import type { UnoView } from '../../../games/uno/classic/view.ts';
import { isBadTrade, leaderOf, longestColor } from './effects.ts';
import { Memory } from './memory.ts';
import { MERITS, type Merit } from './merits.ts';
import { advisePlay } from './moves.ts';
import { type Prospect, prospectsOf } from './prospects.ts';
import type { Style } from './style.ts';

/** Most players are honest, so a challenge wants more than even odds that the colour was held. */
const WORTH_A_CHALLENGE = 0.6;
const ONLY_CARD = 'you have no better card to play';

/** Remembers what was played and what each player lacked, and weighs every way to play by its merits. */
export const hard: Style = {
  shuns: isBadTrade,
  play(view, playable) {
    const first = at(playable, 0);
    if (playable.length === 1 && !at(view.hand, first).isWild) return advisePlay(view, first, null, ONLY_CARD);
    const ranked = prospectsOf(view, playable)
      .map((prospect) => ({ prospect, total: sum(MERITS, (merit) => worth(merit, prospect, view)) }))
      .sort((a, b) => b.total - a.total)
      .map(({ prospect }) => prospect);
    const chosen = at(ranked, 0);
    return advisePlay(view, chosen.index, chosen.color, reasonFor(chosen, ranked, view));
  },
  firstColor: longestColor,
  swapWith: leaderOf,
  doubts(view, seat) {
    const { sightings, discards } = view.table;
    const wildAt = sightings.findLastIndex(({ kind }) => kind === 'played');
    const before = sightings.slice(0, wildAt);
    const faced = before.findLast((sighting) => 'color' in sighting)?.color ?? discards.bottom().peek().color;
    return 1 - new Memory(view, seat, before).chanceOfNo(({ color }) => color === faced) > WORTH_A_CHALLENGE;
  },
};

function worth(merit: Merit, prospect: Prospect, view: UnoView): number {
  return merit.weight * Number(merit.measure(prospect, view));
}

/** The merit in which a play most outdoes the next best one. */
function reasonFor(chosen: Prospect, ranked: readonly Prospect[], view: UnoView): string {
  const rival = ranked.find(({ card, color }) => card.order !== chosen.card.order || color !== chosen.color);
  if (rival === undefined) return ONLY_CARD;
  const lead = (merit: Merit): number => worth(merit, chosen, view) - worth(merit, rival, view);
  const merit = best(MERITS, lead);
  return merit !== undefined && lead(merit) > 0 ? merit.reason : 'nothing else is better';
}
