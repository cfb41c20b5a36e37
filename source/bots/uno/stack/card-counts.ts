import { at, sum } from '../../../core/lists.ts';
import { Card, type Color } from '../../../games/uno/card.ts';
import { DECK } from '../../../games/uno/stack/rules.ts';

/** The cards of one colour of the deck, by what they do. */
export interface Suit {
  readonly color: Color | null;
  readonly numbers: readonly Card[];
  readonly wild: Card;
  /** The cards that are put on the stack: the numbers and the Wild. */
  readonly stackable: readonly Card[];
  readonly remove: Card;
  readonly bottom: Card;
}

/** The deck's three colours. */
export const SUITS: readonly Suit[] = [...new Set(DECK.map(({ color }) => color))].map((color) => {
  const numbers = DECK.filter((card) => card.color === color && /\d/.test(card.value));
  const wild = new Card(color, 'W');
  const stackable = [...numbers, wild];
  return { color, numbers, wild, stackable, remove: new Card(color, 'R'), bottom: new Card(color, 'B') };
});

const KEYS = Math.max(...DECK.map(({ sortKey }) => sortKey)) + 1;
const SUIT_BY_KEY: Suit[] = [];
const SAME_NUMBER_BY_KEY: Card[][] = [];
for (const card of DECK) {
  for (const suit of SUITS) if (suit.color === card.color) SUIT_BY_KEY[card.sortKey] = suit;
  SAME_NUMBER_BY_KEY[card.sortKey] = SUITS.flatMap(({ numbers }) =>
    numbers.filter(({ color, value }) => value === card.value && color !== card.color),
  );
}

/** The suit that a card belongs to. */
export function suitOf(card: Card): Suit {
  return at(SUIT_BY_KEY, card.sortKey);
}

/** A number in the other colours. Cards that are not numbers have none. */
export function sameNumberAs(card: Card): readonly Card[] {
  return at(SAME_NUMBER_BY_KEY, card.sortKey);
}

/** A hand as a count of each card, so that its size costs nothing and identical cards are tried once. */
export class CardCounts {
  private readonly counts: number[] = new Array(KEYS).fill(0);

  constructor(hand: readonly Card[]) {
    for (const card of hand) this.put(card);
  }

  /** A text that only equal hands share. */
  get key(): string {
    return DECK.map((card) => this.count(card)).join();
  }

  /** How many of a card it holds. */
  count(card: Card): number {
    return this.counts[card.sortKey] ?? 0;
  }

  /** Whether it holds a card at all. */
  has(card: Card): boolean {
    return this.count(card) > 0;
  }

  /** How many of these cards it holds in all. */
  total(cards: readonly Card[]): number {
    return sum(cards, (card) => this.count(card));
  }

  /** How many cards of a suit would stay on the stack once each of its Removes had taken one off. */
  surplus(suit: Suit): number {
    return this.total(suit.stackable) - this.count(suit.remove);
  }

  /** Adds one card. */
  put(card: Card): void {
    this.counts[card.sortKey] = this.count(card) + 1;
  }

  /** Takes out one card that it holds. */
  take(card: Card): void {
    this.counts[card.sortKey] = this.count(card) - 1;
  }
}
