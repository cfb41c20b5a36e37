// Quick tests that let Uno Stack's solver give up early on a hand whose cards cannot all be played. One test
// looks for a colour that can never be played, and the other checks that there are enough cards to change colour with.
// The tests miss some hopeless hands, but never reject a hand that has a solution.

import { sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { type CardCounts, SUITS, type Suit, sameNumberAs, suitOf } from './card-counts.ts';

/**
 * Whether an Uno Stack hand holds number cards of a colour that can never be played. The colour on the stack changes
 * only through a Wild or a matching number, such as a blue 3 on a red 3. `tops` are the cards that play could start
 * from.
 */
export function hasUnreachableColor(counts: CardCounts, tops: Iterable<Card>): boolean {
  const reached = new Set(SUITS.filter(({ wild }) => counts.has(wild)));
  const leadFrom = (top: Card): void => {
    reached.add(suitOf(top));
    for (const sameNumber of sameNumberAs(top)) if (counts.has(sameNumber)) reached.add(suitOf(sameNumber));
  };
  for (const top of tops) leadFrom(top);
  for (const { numbers } of reached) for (const card of numbers) if (counts.has(card)) leadFrom(card);
  return SUITS.some((suit) => !reached.has(suit) && counts.total(suit.numbers) > 0);
}

/**
 * Whether an Uno Stack hand has too few cards of some kind for the whole hand to be played. Bottom cards
 * clear the stack down to its bottom card. Suppose that the bottom card is red, and the hand holds three blue Bottom
 * cards. Each one turns the stack red again, so the player must keep changing from red to blue to play the next. This
 * function checks that the hand has enough cards for those changes, and a card for each Remove card to take off the
 * stack.
 */
export function isDeadEnd(counts: CardCounts, top: Card, bottom: Card): boolean {
  let totalUnmatched = 0;
  for (const suit of SUITS) {
    const unmatched = suit.bottom.matches(bottom.color, bottom.value) ? 0 : counts.count(suit.bottom);
    const entries = Math.max(0, unmatched - Number(suit.color === top.color));
    if (counts.surplus(suit) < entries) return true;
    if (entries > 0 && waysInto(suit, counts, top, bottom) < entries) return true;
    totalUnmatched += unmatched;
  }
  return totalUnmatched > 1 && waysOut(counts, bottom) < totalUnmatched - 1;
}

function waysInto(suit: Suit, counts: CardCounts, top: Card, bottom: Card): number {
  const byNumber = sum(suit.numbers, (card) => {
    const leads = counts.total(sameNumberAs(card)) + Number(card.value === top.value);
    return card.value === bottom.value ? counts.count(card) : Math.min(counts.count(card), leads);
  });
  return counts.count(suit.wild) + byNumber;
}

function waysOut(counts: CardCounts, bottom: Card): number {
  const bottomSuit = suitOf(bottom);
  const byWild = sum(SUITS, (suit) => (suit === bottomSuit ? 0 : counts.count(suit.wild)));
  const byNumber = sum(bottomSuit.numbers, (card) => Math.min(counts.count(card), counts.total(sameNumberAs(card))));
  return byWild + counts.total(sameNumberAs(bottom)) + Math.min(byNumber, counts.surplus(bottomSuit));
}
