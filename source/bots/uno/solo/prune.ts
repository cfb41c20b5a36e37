import { sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import { type Holding, SUITS, type Suit, suitOf, twinsOf } from './holding.ts';

/** Whether no chain of Wilds and equal numbers leads from any of these top cards to some colour that is held. */
export function strandsAColor(holding: Holding, tops: Iterable<Card>): boolean {
  const reached = new Set(SUITS.filter(({ wild }) => holding.has(wild)));
  const leadFrom = (top: Card): void => {
    reached.add(suitOf(top));
    for (const twin of twinsOf(top)) if (holding.has(twin)) reached.add(suitOf(twin));
  };
  for (const top of tops) leadFrom(top);
  for (const { numbers } of reached) for (const card of numbers) if (holding.has(card)) leadFrom(card);
  return SUITS.some((suit) => !reached.has(suit) && holding.total(suit.numbers) > 0);
}

/**
 * Whether counting shows that no spine goes on from here. A Bottom that does not match the bottom card needs a trip of
 * its own: one way out of the bottom card's colour, and one spare card that leads into its own.
 */
export function isDeadEnd(holding: Holding, top: Card, bottom: Card): boolean {
  let trips = 0;
  for (const suit of SUITS) {
    const away = suit.bottom.matches(bottom.color, bottom.value) ? 0 : holding.count(suit.bottom);
    const visits = Math.max(0, away - Number(suit.color === top.color));
    if (holding.spare(suit) < visits) return true;
    if (visits > 0 && waysInto(suit, holding, top, bottom) < visits) return true;
    trips += away;
  }
  return trips > 1 && waysOut(holding, bottom) < trips - 1;
}

function waysInto(suit: Suit, holding: Holding, top: Card, bottom: Card): number {
  const byNumber = sum(suit.numbers, (card) => {
    const leads = holding.total(twinsOf(card)) + Number(card.value === top.value);
    return card.value === bottom.value ? holding.count(card) : Math.min(holding.count(card), leads);
  });
  return holding.count(suit.wild) + byNumber;
}

function waysOut(holding: Holding, bottom: Card): number {
  const home = suitOf(bottom);
  const byWild = sum(SUITS, (suit) => (suit === home ? 0 : holding.count(suit.wild)));
  const byNumber = sum(home.numbers, (card) => Math.min(holding.count(card), holding.total(twinsOf(card))));
  return byWild + holding.total(twinsOf(bottom)) + Math.min(byNumber, holding.spare(home));
}
