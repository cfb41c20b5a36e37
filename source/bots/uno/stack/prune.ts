// Pruning for the search: a reachability test and a counting bound. Neither rules out a hand that can be played.

import { sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { type CardCounts, SUITS, type Suit, sameNumberAs, suitOf } from './card-counts.ts';

/** Whether no chain of Wilds and equal numbers leads from any of these top cards to some colour that is held. */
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
 * Whether counting shows that no colour path goes on from here. A Bottom that does not match the bottom card needs a trip of
 * its own: one way out of the bottom card's colour, and one spare card that leads into its own.
 */
export function isDeadEnd(counts: CardCounts, top: Card, bottom: Card): boolean {
  let trips = 0;
  for (const suit of SUITS) {
    const away = suit.bottom.matches(bottom.color, bottom.value) ? 0 : counts.count(suit.bottom);
    const visits = Math.max(0, away - Number(suit.color === top.color));
    if (counts.spare(suit) < visits) return true;
    if (visits > 0 && waysInto(suit, counts, top, bottom) < visits) return true;
    trips += away;
  }
  return trips > 1 && waysOut(counts, bottom) < trips - 1;
}

function waysInto(suit: Suit, counts: CardCounts, top: Card, bottom: Card): number {
  const byNumber = sum(suit.numbers, (card) => {
    const leads = counts.total(sameNumberAs(card)) + Number(card.value === top.value);
    return card.value === bottom.value ? counts.count(card) : Math.min(counts.count(card), leads);
  });
  return counts.count(suit.wild) + byNumber;
}

function waysOut(counts: CardCounts, bottom: Card): number {
  const home = suitOf(bottom);
  const byWild = sum(SUITS, (suit) => (suit === home ? 0 : counts.count(suit.wild)));
  const byNumber = sum(home.numbers, (card) => Math.min(counts.count(card), counts.total(sameNumberAs(card))));
  return byWild + counts.total(sameNumberAs(bottom)) + Math.min(byNumber, counts.spare(home));
}
