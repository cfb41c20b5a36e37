import { Card, COLORS, type Value } from '../../card.ts';

const TWICE: readonly Value[] = ['1', '2', '3', '4', '5', '6', '7', '8', '9', 'skip', 'reverse', 'draw2'];

/** The 108 cards. Their order is part of what a seed means, so it must not change. */
export const FULL_DECK: readonly Card[] = COLORS.flatMap((color) => [
  new Card(color, '0'),
  ...[...TWICE, ...TWICE].map((value) => new Card(color, value)),
  new Card(null, 'wild'),
  new Card(null, 'wild4'),
]);

/** What a card left in a loser's hand is worth to the winner. */
export function pointsOf(card: Card): number {
  if (card.isWild) return 50;
  return card.value.length === 1 ? Number(card.value) : 20;
}

/** How many cards a card makes the next player draw. */
export function penaltyOf(card: Card): number {
  if (card.value === 'wild4') return 4;
  return card.value === 'draw2' ? 2 : 0;
}
