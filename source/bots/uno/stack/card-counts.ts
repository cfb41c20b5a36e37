import { at, sum } from '../../../core/lists.ts';
import { Card, type Color } from '../../../games/uno/card.ts';
import { DECK } from '../../../games/uno/stack/rules.ts';

/** The Uno Stack cards of one colour, grouped by their effect. */
export interface Suit {
  readonly color: Color | null;
  readonly numbers: readonly Card[];
  readonly wild: Card;
  /** The Uno Stack cards that stay on the stack when played: one colour's number cards and its Wild. */
  readonly stackable: readonly Card[];
  readonly remove: Card;
  readonly bottom: Card;
}

/** The three suits of the Uno Stack deck, one per colour. */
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

/** Returns the suit (all the cards of one colour) that a card belongs to. */
export function suitOf(card: Card): Suit {
  return at(SUIT_BY_KEY, card.sortKey);
}

/** Returns the cards with the same number in the other colours, or none if the card is not a number card. */
export function sameNumberAs(card: Card): readonly Card[] {
  return at(SAME_NUMBER_BY_KEY, card.sortKey);
}

/** A hand stored as a count per distinct card, so that large hands cost no more and duplicates are searched once. */
export class CardCounts {
  private readonly counts: number[] = new Array(KEYS).fill(0);

  constructor(hand: readonly Card[]) {
    for (const card of hand) this.put(card);
  }

  /** A string that identifies the contents of the hand, for use as a cache key. */
  get key(): string {
    return DECK.map((card) => this.count(card)).join();
  }

  /** Returns how many copies of a card the hand holds. */
  count(card: Card): number {
    return this.counts[card.sortKey] ?? 0;
  }

  /** Whether the hand holds at least one copy of a card. */
  has(card: Card): boolean {
    return this.count(card) > 0;
  }

  /** Returns the total number of copies that the hand holds of the given cards. */
  total(cards: readonly Card[]): number {
    return sum(cards, (card) => this.count(card));
  }

  /**
   * In Uno Stack, a Remove card takes a card of its own colour off the stack. Returns how many of the hand's
   * number and Wild cards of one colour are left over after setting one aside for each Remove card. The result can be
   * negative.
   */
  surplus(suit: Suit): number {
    return this.total(suit.stackable) - this.count(suit.remove);
  }

  /** Adds one copy of a card to the hand. */
  put(card: Card): void {
    this.counts[card.sortKey] = this.count(card) + 1;
  }

  /** Removes one copy of a card, which the hand must hold. */
  take(card: Card): void {
    this.counts[card.sortKey] = this.count(card) - 1;
  }
}
