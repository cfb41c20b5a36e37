// A linear evaluation function for the hard Uno bot: the score for playing a card is a weighted sum of features.

import { at } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/model/deck.ts';
import { seatAfter, type UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Candidate } from './candidates.ts';
import { cardsShed, countOfColor, isBluff, skipsNextPlayer } from './position.ts';
import type WEIGHTS from './weights.json';

/** The bot looks for a way to go out in one turn only with at most this many cards left; longer runs are rare. */
const MAX_RUN_LENGTH = 5;

/** The weight of each feature in the hard Uno bot's evaluation function, keyed by feature name. */
export type Weights = Readonly<typeof WEIGHTS>;

/** A measurable property that counts for or against playing an Uno card. */
export interface Feature {
  readonly name: keyof Weights;
  /**
   * The explanation that an Uno hint shows, such as "it saves your wild for later". A hint uses this text when this
   * feature is the main reason why the recommended card scores higher than the second-best card.
   */
  readonly reason: string;
  measure(candidate: Candidate, view: UnoView): number | boolean;
}

/** The features by which the hard Uno bot scores a card. `npm run fit:uno` trains their weights in `weights.json`. */
export const FEATURES: readonly Feature[] = [
  {
    name: 'goesOut',
    reason: 'you can go out this turn',
    measure: ({ playsAgain, card, color, rest }, view) =>
      playsAgain && rest.length <= MAX_RUN_LENGTH && canGoOut(rest, card, color, view),
  },
  { name: 'wild', reason: 'it saves your wild for later', measure: ({ card }) => card.isWild },
  { name: 'bluff', reason: 'it needs no bluff', measure: ({ card }, view) => isBluff(card, view) },
  {
    name: 'wildUnderThreat',
    reason: 'it is no time to save a wild',
    measure: ({ card }, view) => card.isWild && threatOfNext(view),
  },
  {
    name: 'penaltyUnderThreat',
    reason: 'it makes a short hand draw',
    measure: ({ card }, view) => penaltyOf(card) > 0 && threatOfNext(view),
  },
  { name: 'threat', reason: 'it denies a short hand its turn', measure: ({ threat }) => threat },
  { name: 'block', reason: 'the next player may not match it', measure: ({ blockChance }) => blockChance },
  {
    name: 'blockUnderThreat',
    reason: 'it may stop a player going out',
    measure: ({ blockChance, threat }) => blockChance * threat,
  },
  { name: 'playsAgain', reason: 'it keeps an action card in hand', measure: ({ playsAgain }) => playsAgain },
  {
    name: 'followsAtOnce',
    reason: 'you can follow it at once',
    measure: ({ playsAgain, card, color, rest }, view) =>
      playsAgain &&
      rest.some((next) => !next.isWild && !skipsNextPlayer(next, view) && next.matches(color, card.value)),
  },
  {
    name: 'clearsColor',
    reason: 'it clears a colour for free',
    measure: ({ playsAgain, card, color, rest }) => playsAgain && !card.isWild && countOfColor(rest, color) === 0,
  },
  {
    name: 'colorLength',
    reason: 'you hold more of that colour',
    measure: ({ color, rest }) => Math.log1p(countOfColor(rest, color)),
  },
  {
    name: 'namesMissingColor',
    reason: 'you can follow that colour',
    measure: ({ card, color, rest }) => card.isWild && countOfColor(rest, color) === 0,
  },
  {
    name: 'breaksPair',
    reason: 'it breaks up no pair',
    measure: ({ playsAgain, card, rest }) =>
      !playsAgain && !card.isWild && rest.some(({ value }) => value === card.value),
  },
  { name: 'cardsShed', reason: 'you end up with fewer cards', measure: ({ card }, view) => cardsShed(card, view) },
];

function threatOfNext({ table, handSizes }: UnoView): number {
  return 1 / at(handSizes, seatAfter(table, table.turn));
}

/** Whether a whole hand can be played in one unbroken run, without the opponent getting a turn. */
function canGoOut(hand: readonly Card[], top: Card, color: Color | null, view: UnoView): boolean {
  return hand.some((card, index) => {
    // `color` is null when the previous card in this imagined run of plays is a wild. The player would name whichever
    // colour suits the next card, so any card can follow.
    if (color !== null && !card.matches(color, top.value)) return false;
    return (
      hand.length === 1 || (skipsNextPlayer(card, view) && canGoOut(hand.toSpliced(index, 1), card, card.color, view))
    );
  });
}
