import { at } from '../../../core/lists.ts';
import type { Card, Color, Value } from '../../../games/uno/card.ts';
import { DECK } from '../../../games/uno/solo/moves.ts';

/** The cards of one colour of the deck, by what they do. */
export interface Suit {
  readonly color: Color | null;
  readonly numbers: readonly Card[];
  readonly wild: Card;
  readonly remove: Card;
  readonly bottom: Card;
}

/** The deck's three colours. */
export const SUITS: readonly Suit[] = [...new Set(DECK.map(({ color }) => color))].map((color) => {
  const cards = DECK.filter((card) => card.color === color);
  const ofValue = (value: Value): Card =>
    at(
      cards,
      cards.findIndex((card) => card.value === value),
    );
  const numbers = cards.filter(({ value }) => /\d/.test(value));
  return { color, numbers, wild: ofValue('W'), remove: ofValue('R'), bottom: ofValue('B') };
});

const ORDERS = Math.max(...DECK.map(({ order }) => order)) + 1;
const SUIT_BY_ORDER: Suit[] = [];
const TWINS_BY_ORDER: Card[][] = [];
for (const card of DECK) {
  for (const suit of SUITS) if (suit.color === card.color) SUIT_BY_ORDER[card.order] = suit;
  TWINS_BY_ORDER[card.order] = DECK.filter(({ color, value }) => value === card.value && color !== card.color);
}

/** The suit that a card belongs to. */
export function suitOf(card: Card): Suit {
  return at(SUIT_BY_ORDER, card.order);
}

/** The cards of the same value in the other colours. */
export function twinsOf(card: Card): readonly Card[] {
  return at(TWINS_BY_ORDER, card.order);
}

/** A hand as a count of each card, so that its size costs nothing and identical cards are tried once. */
export class Holding {
  private readonly counts = new Uint32Array(ORDERS);

  constructor(hand: readonly Card[]) {
    for (const card of hand) this.put(card);
  }

  /** How many of a card it holds. */
  count(card: Card): number {
    return this.counts[card.order] ?? 0;
  }

  /** How many of these cards it holds in all. */
  total(cards: readonly Card[]): number {
    let total = 0;
    for (const card of cards) total += this.count(card);
    return total;
  }

  /** Adds one card. */
  put(card: Card): void {
    this.counts[card.order] = this.count(card) + 1;
  }

  /** Takes out one card that it holds. */
  take(card: Card): void {
    this.counts[card.order] = this.count(card) - 1;
  }
}
