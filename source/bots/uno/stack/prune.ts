// Pruning for the Uno Stack search: a reachability test and a counting bound. Neither rejects a playable hand.

import { sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { type CardCounts, SUITS, type Suit, sameNumberAs, suitOf } from './card-counts.ts';

/** Whether an Uno Stack hand has a colour that Wilds and matching numbers cannot reach from any possible top card. */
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
 * Whether counting cards proves that an Uno Stack hand cannot be played out. A Bottom card clears the stack down to its
 * first card. So each Bottom that does not match that first card needs one card to change away from the first card's
 * colour, and one spare card to change to the Bottom's own colour.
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
