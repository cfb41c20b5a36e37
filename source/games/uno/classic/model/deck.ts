import { Card, COLORS, type Value } from '../../card.ts';

const TWICE: readonly Value[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'skip', 'reverse', 'draw2'];

/** The 108 cards of classic Uno. Changing their order would change the deal that every seed gives. */
export const FULL_DECK: readonly Card[] = COLORS.flatMap((color) => [
  new Card(color, '0'),
  ...[...TWICE, ...TWICE].map((value) => new Card(color, value)),
  new Card(null, 'wild'),
  new Card(null, 'wild4'),
]);

/** Returns the points that the winner scores for a card left in an opponent's hand. */
export function pointsOf(card: Card): number {
  if (card.isWild) return 50;
  return card.value.length === 1 ? Number(card.value) : 20;
}

/** Returns how many cards the next player must draw when a card is played: 4, 2 or 0. */
export function penaltyOf(card: Card): number {
  if (card.value === 'wild4') return 4;
  return card.value === 'draw2' ? 2 : 0;
}
