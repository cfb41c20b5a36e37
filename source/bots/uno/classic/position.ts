import { at, maxBy, sum } from '../../../core/lists.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/deck.ts';
import { playerCount, seatBefore, type UnoView } from '../../../games/uno/classic/view.ts';
import { rivalsOf } from './moves.ts';

/** How many cards of a colour a hand holds. */
export function countOfColor(hand: readonly Card[], color: Color | null): number {
  return sum(hand, (card) => Number(card.color === color));
}

/** The colour of which the hand holds most. */
export function longestColor({ hand }: UnoView): Color {
  return maxBy(COLORS, (color) => countOfColor(hand, color)) ?? COLORS[0];
}

/** The other player with the fewest cards. */
export function leaderOf(view: UnoView): number {
  return maxBy(rivalsOf(view), (seat) => -at(view.handSizes, seat)) ?? 0;
}

/** Whether a card costs the next player their turn. */
export function stopsNext(card: Card, { table }: UnoView): boolean {
  return penaltyOf(card) > 0 || card.value === 'skip' || (card.value === 'reverse' && playerCount(table) === 2);
}

/** Whether a card is a Wild Draw Four that would lose a challenge. */
export function isBluff(card: Card, { table, hand }: UnoView): boolean {
  const canBeChallenged = card.value === 'wild4' && table.rules.challenges && table.phase.kind !== 'penalty';
  return canBeChallenged && hand.some(({ color }) => color === table.color);
}

/** How many cards fewer the player would hold for the hand that a card brings them. It may be less than none. */
export function cardsShed(card: Card, view: UnoView): number {
  const { table, seat, handSizes, hand } = view;
  if (!table.rules.sevenZero || (card.value !== '7' && card.value !== '0') || hand.length === 1) return 0;
  const giver = card.value === '7' ? leaderOf(view) : seatBefore(table, seat ?? 0);
  return hand.length - 1 - at(handSizes, giver);
}

/** Whether a card would bring a hand so much larger that to draw is better. */
export function isBadSwap(card: Card, view: UnoView): boolean {
  // With nothing left to draw, players who all refused their cards would pass for ever.
  return view.drawPileSize > 0 && cardsShed(card, view) < -2;
}
