import { at, best, sum, wrapAround } from '../../../core/lists.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/deck.ts';
import { seatAfter, type UnoView } from '../../../games/uno/classic/view.ts';
import { advisePlay, isBluff, rivalsOf } from './moves.ts';
import type { Style } from './style.ts';

/** A player with this many cards or fewer is about to go out. */
const CLOSE_TO_OUT = 2;
/** A player who is left with this many cards very likely held the colour. */
const TOO_MANY_TO_TRUST = 6;

/** A rule of thumb: the cards that it favours, and why. */
interface Rule {
  readonly reason: string;
  favours(card: Card, view: UnoView): boolean;
}

const RULES: readonly Rule[] = [
  {
    reason: 'it holds up the next player',
    favours: (card, view) => stopsNext(card, view) && nextIsClose(view) && !isBluff(view, card),
  },
  { reason: 'it wins you a smaller hand', favours: (card, view) => cardsShed(card, view) > 0 },
  { reason: 'it costs the next player a turn', favours: (card, view) => !card.isWild && stopsNext(card, view) },
  { reason: 'it keeps to your longest colour', favours: (card, view) => !card.isWild && cardsShed(card, view) === 0 },
  { reason: 'no plain card will do', favours: (card) => card.value === 'wild' },
  { reason: 'no plain card will do', favours: (card, view) => card.isWild && !isBluff(view, card) },
  { reason: 'nothing better fits', favours: () => true },
];

/** Follows rules of thumb: hinder the next player, keep to the longest colour, and save the wilds. */
export const normal: Style = {
  play(view, playable) {
    const { hand } = view;
    for (const { favours, reason } of RULES) {
      const favoured = playable.filter((index) => favours(at(hand, index), view));
      const index = best(favoured, (place) => lengthOf(hand, at(hand, place).color));
      if (index !== undefined) return advisePlay(view, index, longestColor(view), reason);
    }
    throw new Error('No card can be played');
  },
  firstColor: longestColor,
  swapWith: (view) => best(rivalsOf(view), (seat) => -at(view.counts, seat)) ?? 0,
  doubts: ({ counts }, seat) => at(counts, seat) >= TOO_MANY_TO_TRUST,
};

function lengthOf(hand: readonly Card[], color: Color | null): number {
  return sum(hand, (card) => Number(card.color === color));
}

function longestColor({ hand }: UnoView): Color {
  return best(COLORS, (color) => lengthOf(hand, color)) ?? COLORS[0];
}

function nextIsClose({ table, counts }: UnoView): boolean {
  return at(counts, seatAfter(table, table.turn)) <= CLOSE_TO_OUT;
}

function stopsNext(card: Card, { counts }: UnoView): boolean {
  return penaltyOf(card) > 0 || card.value === 'skip' || (card.value === 'reverse' && counts.length === 2);
}

function cardsShed(card: Card, view: UnoView): number {
  const { table, counts, hand } = view;
  if (!table.rules.sevenZero || (card.value !== '7' && card.value !== '0')) return 0;
  const givers = card.value === '7' ? rivalsOf(view) : [wrapAround(table.turn - table.direction, counts.length)];
  return hand.length - 1 - Math.min(...givers.map((seat) => at(counts, seat)));
}
