// The features by which the hard Uno bot scores a card in Flip and with a partner, and which each game uses.

import { at, sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/model/card-effects.ts';
import type { DeckName } from '../../../games/uno/classic/model/deck.ts';
import { teamOf } from '../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Candidate } from './candidates.ts';
import { COMMON_FEATURES, type Feature } from './features.ts';
import { NO_MERCY_FEATURES } from './no-mercy-features.ts';
import { countStrongCards, opponentsOf } from './position.ts';

/** The features of Uno Flip, most of which weigh a Flip by the backs that the bot can read. */
const FLIP: readonly Feature[] = [
  { name: 'flip', less: 'it keeps this side in play', measure: isFlip },
  {
    name: 'flipSpendsStrength',
    less: 'a Flip would hide your strong cards',
    measure: (candidate) => isFlip(candidate) && countStrongCards(candidate.rest),
  },
  {
    name: 'flipArmsOpponents',
    less: 'a Flip would arm an opponent',
    measure: (candidate, view) =>
      isFlip(candidate) && sum(opponentsOf(view), (seat) => countStrongCards(at(view.backs, seat))),
  },
  {
    name: 'flipDisarmsOpponents',
    more: "the next player's backs are weak",
    measure: (candidate, view) =>
      isFlip(candidate) && countStrongCards(at(view.backs, candidate.next)) === 0 && candidate.threat,
  },
  { name: 'drawsMany', more: 'it makes them draw more', measure: ({ card }) => Math.log1p(drawsOf(card)) },
];

/** The features of a game with teams. */
const TEAM_PLAY: readonly Feature[] = [
  {
    name: 'feedsPartner',
    more: 'it gives your partner the turn',
    measure: ({ next }, view) => next === partnerOf(view) && 1 / at(view.handSizes, next),
  },
  {
    name: 'suitsPartner',
    more: 'your partner may hold that colour',
    measure: ({ color, chanceOfNone }, view) => {
      const partner = partnerOf(view);
      if (partner === undefined || color === null) return 0;
      return (1 - chanceOfNone(partner, (held) => held.color === color)) / at(view.handSizes, partner);
    },
  },
];

/** The features that each set of weights is for. Those of `teams` are added to the deck's. */
export const FEATURE_SETS: Readonly<Record<DeckName | 'teams', readonly Feature[]>> = {
  classic: COMMON_FEATURES,
  flip: [...COMMON_FEATURES, ...FLIP],
  'no-mercy': [...COMMON_FEATURES.filter(({ name }) => name !== 'bluff'), ...NO_MERCY_FEATURES],
  teams: TEAM_PLAY,
};

function isFlip({ card }: Candidate): boolean {
  return card.value === 'flip';
}

/** Returns how many cards a card makes its victim draw. A named colour takes about four and a half to come. */
function drawsOf(card: Card): number {
  return card.value === 'wild-color' ? 4.5 : penaltyOf(card);
}

function partnerOf({ table }: UnoView): number | undefined {
  return teamOf(table, table.turn).find((seat) => seat !== table.turn);
}
