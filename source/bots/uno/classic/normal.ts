// The normal Uno bot: a decision list, in which the first rule that matches a playable card picks the card. The bot has
// no memory of earlier moves.

import { at, maxBy } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { seatAfter } from '../../../games/uno/classic/model/seats.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { adviseHeldColor, advisePlay } from './moves.ts';
import {
  backfires,
  cardsShed,
  countOfColor,
  isBluff,
  mostHeldColor,
  objectionTo,
  rivalWithFewestCards,
  skipsNextPlayer,
} from './position.ts';
import type { Strategy } from './strategy.ts';

/** An Uno player with this many cards or fewer is considered close to winning. */
const CLOSE_TO_OUT = 2;
/** The bot challenges a drawing wild from a player with at least this many cards, who probably held the colour. */
const TOO_MANY_TO_TRUST = 6;

/** A rule of thumb for choosing a card: a test for the cards that it favours, and the reason to give in a hint. */
interface Rule {
  readonly reason: string;
  favours(card: Card, view: UnoView): boolean;
}

const RULES: readonly Rule[] = [
  {
    reason: 'it holds up the next player',
    favours: (card, view) => skipsNextPlayer(card, view) && nextIsClose(view) && !isBluff(card, view),
  },
  {
    reason: 'it sheds several cards',
    favours: ({ value, color }, { hand }) => value === 'discard-all' && countOfColor(hand, color) > 1,
  },
  { reason: 'it wins you a smaller hand', favours: (card, view) => cardsShed(card, view) > 0 },
  { reason: 'it costs the next player a turn', favours: (card, view) => !card.isWild && skipsNextPlayer(card, view) },
  { reason: 'it keeps to your longest colour', favours: (card, view) => !card.isWild && cardsShed(card, view) === 0 },
  { reason: 'no plain card will do', favours: (card) => card.value === 'wild' },
  {
    reason: 'no plain card will do',
    favours: (card, view) => card.isWild && !isBluff(card, view) && !backfires(card, view),
  },
  { reason: 'nothing better fits', favours: () => true },
];

/** The normal Uno bot, which hinders the next player, prefers the colour that it holds most of, and saves wilds. */
export const normal: Strategy = {
  lapsePercent: 10,
  objectionTo,
  play(view, playable) {
    const { hand } = view;
    for (const { favours, reason } of RULES) {
      const favoured = playable.filter((index) => favours(at(hand, index), view));
      const index = maxBy(favoured, (place) => countOfColor(hand, at(hand, place).color));
      if (index !== undefined) return advisePlay(view, index, mostHeldColor(view), reason);
    }
    throw new Error('No card can be played');
  },
  nameColor: adviseHeldColor,
  swapWith: rivalWithFewestCards,
  challenges: ({ handSizes }, seat) => at(handSizes, seat) >= TOO_MANY_TO_TRUST,
};

function nextIsClose({ table, handSizes }: UnoView): boolean {
  return at(handSizes, seatAfter(table, table.turn)) <= CLOSE_TO_OUT;
}
