// The features by which the hard Uno bot scores a card in No Mercy, besides those that count with every deck.

import { at, sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { isDrawCard, penaltyOf } from '../../../games/uno/classic/model/card-effects.ts';
import { pendingPenalty, type UnoView, wouldKnockOut } from '../../../games/uno/classic/model/view.ts';
import type { Candidate } from './candidates.ts';
import type { Feature } from './features.ts';
import { backfires, cardsShed, countStrongCards, movesHand, rivalWithFewestCards, targetOf } from './position.ts';
/** The features of Uno No Mercy. */
export const NO_MERCY_FEATURES: readonly Feature[] = [
  { name: 'discardsAll', less: 'it keeps Discard All for later', measure: ({ card }) => card.value === 'discard-all' },
  { name: 'shedsMany', more: 'it sheds more cards', measure: ({ rest }, { hand }) => hand.length - 1 - rest.length },
  {
    name: 'knocksOut',
    more: 'it can knock an opponent out',
    measure: ({ card }, view) => {
      const target = targetOf(card, view) ?? view.table.turn;
      const cards = pendingPenalty(view.table) + penaltyOf(card);
      return target !== view.table.turn && cards > 0 && wouldKnockOut(view, target, cards);
    },
  },
  {
    name: 'penaltySticks',
    more: 'its penalty is hard to pass on',
    measure: ({ card, chanceOfNone }, view) => {
      const target = targetOf(card, view) ?? view.table.turn;
      if (target === view.table.turn || penaltyOf(card) === 0) return 0;
      const sticks = chanceOfNone(target, (held) => penaltyOf(held) >= penaltyOf(card));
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
    measure: ({ card }, view) => targetOf(card, view) === view.seat && !backfires(card, view),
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
    measure: (candidate, view) =>
      !movesHand(candidate.card, view) && Math.log1p(turnsToShed(candidate.rest)) - Math.log1p(turnsToShed(view.hand)),
  },
  {
    name: 'canFollow',
    more: 'you keep a card to follow it with',
    measure: (candidate, view) => kept(candidate, view).some((held) => held.isWild || held.color === candidate.color),
  },
  {
    name: 'leadsPenalty',
    less: 'it starts no penalty',
    measure: ({ card }, { table }) => table.phase.kind !== 'penalty' && penaltyOf(card) / 4,
  },
  {
    name: 'pressesLimit',
    more: 'it pushes an opponent towards 25',
    measure: ({ card }, view) => {
      const target = targetOf(card, view) ?? view.table.turn;
      return isDrawCard(card) && target !== view.table.turn && (at(view.handSizes, target) / 12) ** 2;
    },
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
  return at(view.handSizes, rivalWithFewestCards(view));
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
