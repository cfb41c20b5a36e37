// A linear evaluation function: a play's score is the weighted sum of these features.

import { at } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/deck.ts';
import { seatAfter, type UnoView } from '../../../games/uno/classic/view.ts';
import type { Candidate } from './candidates.ts';
import { cardsShed, countOfColor, isBluff, stopsNext } from './position.ts';

/** Longer runs of action cards are too rare to be worth the search. */
const MAX_RUN_LENGTH = 5;

/** One thing that counts for or against a play. */
export interface Feature {
  readonly weight: number;
  /** Why a play is chosen when it does better than another by this feature. */
  readonly reason: string;
  measure(candidate: Candidate, view: UnoView): number | boolean;
}

/** What `hard` weighs. The weights were fitted by playing against the other two levels. */
export const FEATURES: readonly Feature[] = [
  {
    weight: 30,
    reason: 'you can go out this turn',
    measure: ({ playsAgain, card, color, rest }, view) =>
      playsAgain && rest.length <= MAX_RUN_LENGTH && canGoOut(rest, card, color, view),
  },
  { weight: -13.5, reason: 'it saves your wild for later', measure: ({ card }) => card.isWild },
  { weight: -8.5, reason: 'it needs no bluff', measure: ({ card }, view) => isBluff(card, view) },
  {
    weight: 7,
    reason: 'it is no time to save a wild',
    measure: ({ card }, view) => card.isWild && threatOfNext(view),
  },
  {
    weight: 10.5,
    reason: 'it makes a short hand draw',
    measure: ({ card }, view) => penaltyOf(card) > 0 && threatOfNext(view),
  },
  { weight: -15.5, reason: 'it denies a short hand its turn', measure: ({ threat }) => threat },
  { weight: 9, reason: 'the next player may not match it', measure: ({ blockChance }) => blockChance },
  {
    weight: 11.5,
    reason: 'it may stop a player going out',
    measure: ({ blockChance, threat }) => blockChance * threat,
  },
  { weight: -5.5, reason: 'it keeps an action card in hand', measure: ({ playsAgain }) => playsAgain },
  {
    weight: 7.5,
    reason: 'you can follow it at once',
    measure: ({ playsAgain, card, color, rest }, view) =>
      playsAgain && rest.some((next) => !next.isWild && !stopsNext(next, view) && next.matches(color, card.value)),
  },
  {
    weight: 7,
    reason: 'it clears a colour for free',
    measure: ({ playsAgain, card, color, rest }) => playsAgain && !card.isWild && countOfColor(rest, color) === 0,
  },
  {
    weight: 1,
    reason: 'you hold more of that colour',
    measure: ({ color, rest }) => Math.log1p(countOfColor(rest, color)),
  },
  {
    weight: -14,
    reason: 'you can follow that colour',
    measure: ({ card, color, rest }) => card.isWild && countOfColor(rest, color) === 0,
  },
  {
    weight: -2.5,
    reason: 'it breaks up no pair',
    measure: ({ playsAgain, card, rest }) =>
      !playsAgain && !card.isWild && rest.some(({ value }) => value === card.value),
  },
  { weight: 3, reason: 'you end up with fewer cards', measure: ({ card }, view) => cardsShed(card, view) },
];

function threatOfNext({ table, handSizes }: UnoView): number {
  return 1 / at(handSizes, seatAfter(table, table.turn));
}

/** Whether all these cards can follow one another without the other player getting a turn. */
function canGoOut(hand: readonly Card[], top: Card, color: Color | null, view: UnoView): boolean {
  return hand.some((card, index) => {
    // A wild later in the run has no colour yet, and can name whichever is needed.
    if (color !== null && !card.matches(color, top.value)) return false;
    return hand.length === 1 || (stopsNext(card, view) && canGoOut(hand.toSpliced(index, 1), card, card.color, view));
  });
}
