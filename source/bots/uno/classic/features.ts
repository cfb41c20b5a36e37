// A linear evaluation function for the hard Uno bot: the score for playing a card is a weighted sum of features.

import { at } from '../../../core/lists.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { handAfter, isDrawCard, needsColor } from '../../../games/uno/classic/model/card-effects.ts';
import { seatAfter } from '../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import type { Candidate } from './candidates.ts';
import { cardsShed, countOfColor, isBluff, skipsNextPlayer } from './position.ts';

/** The bot looks for a way to go out in one turn only with at most this many cards left; longer runs are rare. */
const MAX_RUN_LENGTH = 5;

/** A measurable property that counts for or against playing an Uno card. */
export interface Feature {
  readonly name: string;
  /** What a hint may truly say of a card that measures more than the second-best card does. */
  readonly more?: string;
  /** What a hint may truly say of a card that measures less than the second-best card does. */
  readonly less?: string;
  /** Whether the reasons speak of the cards that stay in the hand, and so are untrue of a card that replaces it. */
  readonly isAboutHand?: boolean;
  measure(candidate: Candidate, view: UnoView): number | boolean;
}

const SAVES_WILD = 'it saves your wild for later';
const BLOCKS = 'the next player may not match it';

/** The features that count with every deck. */
export const COMMON_FEATURES: readonly Feature[] = [
  {
    name: 'goesOut',
    more: 'you can go out this turn',
    measure: ({ playsAgain, card, color, rest }, view) =>
      rest.length === 0 || (playsAgain && rest.length <= MAX_RUN_LENGTH && canGoOut(rest, card, color, view)),
  },
  { name: 'wild', isAboutHand: true, less: SAVES_WILD, measure: ({ card }) => card.isWild },
  { name: 'bluff', less: 'it needs no bluff', measure: ({ card }, view) => isBluff(card, view) },
  {
    name: 'wildUnderThreat',
    isAboutHand: true,
    less: SAVES_WILD,
    measure: ({ card }, view) => card.isWild && threatOfNext(view),
  },
  {
    name: 'penaltyUnderThreat',
    isAboutHand: true,
    more: 'it makes an opponent draw',
    less: 'it keeps a draw card in hand',
    measure: ({ card }, view) => isDrawCard(card) && skipsNextPlayer(card, view) && threatOfNext(view),
  },
  { name: 'threat', less: "it puts off an opponent's turn", measure: ({ threat }) => threat },
  { name: 'block', more: BLOCKS, measure: ({ blockChance }) => blockChance },
  {
    name: 'blockUnderThreat',
    more: 'it may leave an opponent stuck',
    measure: ({ blockChance, threat }) => blockChance * threat,
  },
  {
    name: 'playsAgain',
    isAboutHand: true,
    more: 'it brings the turn back to you',
    less: 'it keeps an action card in hand',
    measure: ({ playsAgain }) => playsAgain,
  },
  {
    name: 'followsAtOnce',
    more: 'you can follow it at once',
    measure: ({ playsAgain, card, color, rest }, view) =>
      playsAgain &&
      rest.some((next) => !next.isWild && !skipsNextPlayer(next, view) && next.matches(color, card.value)),
  },
  {
    name: 'clearsColor',
    more: 'it clears a colour for free',
    measure: ({ playsAgain, card, color, rest }) => playsAgain && !card.isWild && countOfColor(rest, color) === 0,
  },
  {
    name: 'colorLength',
    isAboutHand: true,
    more: 'you hold more of that colour',
    measure: ({ color, rest }) => color !== null && Math.log1p(countOfColor(rest, color)),
  },
  {
    name: 'namesMissingColor',
    less: 'it names no colour that you lack',
    measure: ({ card, color, rest }) => needsColor(card) && countOfColor(rest, color) === 0,
  },
  {
    name: 'breaksPair',
    isAboutHand: true,
    more: 'you hold another of that value',
    less: 'it breaks up no pair',
    measure: ({ playsAgain, card, rest }) =>
      !playsAgain && !card.isWild && rest.some(({ value }) => value === card.value),
  },
  { name: 'cardsShed', more: 'you end up with fewer cards', measure: ({ card }, view) => cardsShed(card, view) },
];

/** Returns how close the next player is to winning: 1 divided by their number of cards. */
function threatOfNext({ table, handSizes }: UnoView): number {
  return 1 / at(handSizes, seatAfter(table, table.turn));
}

/** Whether a whole hand can be played in one unbroken run, without the opponent getting a turn. */
function canGoOut(hand: readonly Card[], top: Card, color: Color | null, view: UnoView): boolean {
  return hand.some((card, index) => {
    // `color` is null when the previous card in this imagined run of plays is a wild. The player would name whichever
    // colour suits the next card, so any card can follow.
    if (color !== null && !card.matches(color, top.value)) return false;
    const rest = handAfter(hand, index);
    return rest.length === 0 || (skipsNextPlayer(card, view) && canGoOut(rest, card, card.color, view));
  });
}
