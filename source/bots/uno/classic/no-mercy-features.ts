// The features by which the hard Uno bot scores a card in No Mercy, besides those that count with every deck.

import { at, sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/model/card-effects.ts';
import { isNumber } from '../../../games/uno/classic/model/deck.ts';
import { pendingPenalty, type UnoView, wouldKnockOut } from '../../../games/uno/classic/model/view.ts';
import type { Candidate } from './candidates.ts';
import type { Feature } from './features.ts';
import {
  backfires,
  cardsShed,
  countStrongCards,
  movesHand,
  opponentWithFewestCards,
  victimOfPlay,
} from './position.ts';
/** The features of Uno No Mercy. */
export const NO_MERCY_FEATURES: readonly Feature[] = [
  {
    name: 'discardsAll',
    isAboutHand: true,
    less: 'it keeps Discard All for later',
    measure: ({ card }) => card.value === 'discard-all',
  },
  { name: 'shedsMany', more: 'it sheds more cards', measure: ({ rest }, { hand }) => hand.length - 1 - rest.length },
  {
    name: 'knocksOut',
    more: 'it can knock an opponent out',
    measure: ({ card }, view) => {
      const victim = victimOfPlay(card, view) ?? view.table.turn;
      const cards = pendingPenalty(view.table) + penaltyOf(card);
      return victim !== view.table.turn && cards > 0 && wouldKnockOut(view, victim, cards);
    },
  },
  {
    name: 'penaltySticks',
    more: 'its penalty is hard to pass on',
    measure: ({ card, chanceOfNone }, view) => {
      const victim = victimOfPlay(card, view) ?? view.table.turn;
      if (victim === view.table.turn || penaltyOf(card) === 0) return 0;
      const sticks = chanceOfNone(victim, (held) => penaltyOf(held) >= penaltyOf(card));
      return (sticks * (pendingPenalty(view.table) + penaltyOf(card))) / 4;
    },
  },
  {
    name: 'keepsDefence',
    more: 'you keep a draw card for defence',
    measure: ({ card, rest }, view) => !movesHand(card, view) && Math.sqrt(Math.max(0, ...rest.map(penaltyOf))),
  },
  {
    name: 'backsUpPenalty',
    more: 'you can answer if it comes back',
    measure: ({ card, rest }) => penaltyOf(card) > 0 && rest.some((held) => penaltyOf(held) > penaltyOf(card)),
  },
  { name: 'roulette', more: 'a Roulette cannot be passed on', measure: ({ card }) => card.value === 'roulette' },
  {
    name: 'turnsPenaltyRound',
    more: 'you can add to it and pass it on',
    less: 'it turns no penalty on you',
    measure: ({ card }, view) => victimOfPlay(card, view) === view.seat && !backfires(card, view),
  },
  { name: 'backfires', less: 'it turns no penalty on you', measure: ({ card }, view) => backfires(card, view) },
  { name: 'movesHand', less: 'you keep your hand', measure: ({ card }, view) => movesHand(card, view) },
  {
    name: 'givesStrengthAway',
    less: 'it gives no strong card away',
    measure: ({ card, rest }, view) => movesHand(card, view) && countStrongCards(rest),
  },
  {
    name: 'relativeSwap',
    more: 'you end up with fewer cards',
    measure: ({ card, rest }, view) =>
      movesHand(card, view) && Math.log(rest.length / (rest.length - cardsShed(card, view))),
  },
  {
    name: 'swapUnderThreat',
    more: 'it takes the hand of an opponent',
    measure: ({ card }, view) => movesHand(card, view) && 1 / fewestCards(view),
  },
  {
    name: 'keepsSwapWhenBehind',
    more: 'you keep a 7 or 0 in hand',
    measure: (candidate, view) => kept(candidate, view).some(isSwapCard) && deficitOf(candidate, view),
  },
  // A player who is behind wants a colour in which they can swap, and one who is ahead must not be forced to.
  {
    name: 'setsUpSwap',
    measure: (candidate, view) => {
      const suit = kept(candidate, view).filter(({ color }) => color === candidate.color);
      const deficit = deficitOf(candidate, view);
      return (deficit > 0 ? suit.some(isSwapCard) : suit.length > 0 && suit.every(isSwapCard)) && deficit;
    },
  },
  {
    name: 'setsUpDiscard',
    more: 'you hold Discard All in that colour',
    measure: (candidate, view) => {
      const suit = kept(candidate, view).filter(({ color }) => color === candidate.color);
      return suit.some(({ value }) => value === 'discard-all') && suit.length / candidate.rest.length;
    },
  },
  {
    name: 'turnsLeft',
    isAboutHand: true,
    less: 'what is left is quicker to play',
    measure: (candidate, view) =>
      !movesHand(candidate.card, view) && Math.log1p(turnsToShed(candidate.rest)) - Math.log1p(turnsToShed(view.hand)),
  },
  // A swap by the next player helps a player who is behind, and hurts one who is ahead.
  {
    name: 'invitesSwap',
    measure: (candidate, view) => {
      const { card, color, next, playsAgain, chanceOfNone } = candidate;
      if (playsAgain || color === null || movesHand(card, view)) return 0;
      const chance = 1 - chanceOfNone(next, (held) => isSwapCard(held) && held.matches(color, card.value));
      return chance * deficitOf(candidate, view);
    },
  },
  {
    name: 'invitesAction',
    less: 'they may have no action card for it',
    measure: ({ card, color, next, playsAgain, chanceOfNone }, view) =>
      !playsAgain &&
      color !== null &&
      !movesHand(card, view) &&
      1 - chanceOfNone(next, (held) => held.color === color && !isNumber(held)),
  },
  {
    name: 'leadsPenalty',
    less: 'it starts no penalty',
    measure: ({ card }, { table }) => table.phase.kind !== 'penalty' && penaltyOf(card) / 4,
  },
];

function isSwapCard({ value }: Card): boolean {
  return value === '7' || value === '0';
}

/** Returns the cards that a player still holds after a play, which are none if it gives their hand away. */
function kept({ card, rest }: Candidate, view: UnoView): readonly Card[] {
  return movesHand(card, view) ? [] : rest;
}

function fewestCards(view: UnoView): number {
  return at(view.handSizes, opponentWithFewestCards(view));
}

/** Returns the logarithm of the ratio of the cards left after a play to those of the shortest opposing hand. */
function deficitOf({ rest }: Candidate, view: UnoView): number {
  return Math.log((rest.length + 1) / (fewestCards(view) + 1));
}

/** Estimates the turns that a hand takes to play. A Discard All sheds its colour in one, and a skip takes half. */
function turnsToShed(hand: readonly Card[]): number {
  const swept = hand.flatMap(({ value, color }) => (value === 'discard-all' ? [color] : []));
  const single = hand.filter(({ color }) => !swept.includes(color));
  return new Set(swept).size + sum(single, ({ value }) => (['skip', 'skip-all', 'reverse'].includes(value) ? 0.5 : 1));
}
