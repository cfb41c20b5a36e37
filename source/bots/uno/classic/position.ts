import { at, maxBy, sum } from '../../../core/lists.ts';
import { type Card, COLORS, type Color } from '../../../games/uno/card.ts';
import { penaltyOf } from '../../../games/uno/classic/model/deck.ts';
import { playerCount, seatBefore, type UnoView } from '../../../games/uno/classic/model/view.ts';

/** Returns the number of cards of one colour in a hand. */
export function countOfColor(hand: readonly Card[], color: Color | null): number {
  return sum(hand, (card) => Number(card.color === color));
}

/** Returns the most common colour in the viewer's hand. */
export function mostHeldColor({ hand }: UnoView): Color {
  return maxBy(COLORS, (color) => countOfColor(hand, color)) ?? COLORS[0];
}

/** Returns the seats of the viewer's opponents who have not resigned. */
export function rivalsOf({ table, seat }: UnoView): number[] {
  return [...table.names.keys()].filter((other) => other !== seat && !table.resigned.includes(other));
}

/** Returns the seat of the opponent with the fewest cards. */
export function rivalWithFewestCards(view: UnoView): number {
  return maxBy(rivalsOf(view), (seat) => -at(view.handSizes, seat)) ?? 0;
}

/** Whether playing a card makes the next player lose their turn. */
export function skipsNextPlayer(card: Card, { table }: UnoView): boolean {
  return penaltyOf(card) > 0 || card.value === 'skip' || (card.value === 'reverse' && playerCount(table) === 2);
}

/** Whether a card is a Wild Draw Four that would lose a challenge, because the player holds the current colour. */
export function isBluff(card: Card, { table, hand }: UnoView): boolean {
  const canBeChallenged = card.value === 'wild4' && table.rules.challenges && table.phase.kind !== 'penalty';
  return canBeChallenged && hand.some(({ color }) => color === table.color);
}

/** Returns how much smaller the player's hand gets when a 7 or 0 swaps hands. Negative if the hand gets larger. */
export function cardsShed(card: Card, view: UnoView): number {
  const { table, seat, handSizes, hand } = view;
  if (!table.rules.sevenZero || (card.value !== '7' && card.value !== '0') || hand.length === 1) return 0;
  const giver = card.value === '7' ? rivalWithFewestCards(view) : seatBefore(table, seat ?? 0);
  return hand.length - 1 - at(handSizes, giver);
}

/** Whether playing a 7 or 0 would swap the player's hand for one so much larger that drawing is better. */
export function isBadSwap(card: Card, view: UnoView): boolean {
  // Under the 7-0 rule, a bot draws rather than play a card that would swap its hand for a much larger one. When the
  // draw pile is empty, the bot plays the card anyway. Otherwise all the bots could keep passing, and the game would
  // never end.
  return view.drawPileSize > 0 && cardsShed(card, view) < -2;
}
