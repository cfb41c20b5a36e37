import * as v from 'valibot';
import { at } from '../../../../core/lists.ts';
import { Card, StoredCard } from '../../card.ts';

/** A card of Uno Flip, which plays as its front. Only a state may hold one, since it gives both of its faces away. */
export class TwoSidedCard extends Card {
  constructor(
    readonly front: Card,
    readonly back: Card,
  ) {
    super(front.color, front.value);
  }

  /** Returns the card as it appears in saves. */
  override toJSON(): ReturnType<Card['toJSON']> & { back: Card } {
    return { ...super.toJSON(), back: this.back };
  }
}

/** Returns the face of a card that is in play, which is all that a view or an event may tell of it. */
export function frontOf(card: Card): Card {
  return card instanceof TwoSidedCard ? card.front : card;
}

/** Returns the faces on the backs of some cards, in order. One-sided cards have none. */
export function backsOf(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => (card instanceof TwoSidedCard ? card.back : []));
}

/** Returns the cards that have the given fronts and backs. Without any backs, the cards are one-sided. */
export function withBacks(cards: readonly Card[], backs: readonly Card[]): Card[] {
  return cards.map((card, index) => (backs.length === 0 ? card : new TwoSidedCard(frontOf(card), at(backs, index))));
}

/** Returns a pile of two-sided cards turned over as a whole, so that the other face of its bottom card is on top. */
export function turnedOver(cards: readonly Card[]): Card[] {
  return withBacks(backsOf(cards), cards.map(frontOf)).reverse();
}

/** The schema of a card in a saved state, which has a back if it is one of Uno Flip's. */
export const StoredWholeCard = v.pipe(
  v.object({ ...StoredCard.entries, back: v.optional(StoredCard) }),
  v.transform(({ color, value, back }) => {
    const front = new Card(color, value);
    return back === undefined ? front : new TwoSidedCard(front, back);
  }),
);
