import { at } from '../../../../core/lists.ts';
import type { Card, Value } from '../../card.ts';
import { playerCount, seatAfter, seatBefore } from './seats.ts';
import type { UnoTable } from './view.ts';

const PENALTIES: Partial<Record<Value, number>> = {
  draw1: 1,
  draw2: 2,
  draw4: 4,
  draw5: 5,
  wild2: 2,
  wild4: 4,
  'wild-reverse4': 4,
  wild6: 6,
  wild10: 10,
};

/** Returns the number of cards that a card makes its victim draw. It is 0 if they draw until a colour comes. */
export function penaltyOf(card: Card): number {
  return PENALTIES[card.value] ?? 0;
}

/** Returns whether a card makes its victim draw, either a number of cards or until a colour comes. */
export function isDrawCard(card: Card): boolean {
  return penaltyOf(card) > 0 || card.value === 'wild-color' || card.value === 'roulette';
}

/** Returns whether a card is a wild that makes its victim draw, which is honest only without the colour in play. */
export function isDrawingWild(card: Card): boolean {
  return card.isWild && isDrawCard(card);
}

/** Returns whether a card reverses the direction of play. */
export function reverses({ value }: Card): boolean {
  return value === 'reverse' || value === 'wild-reverse4';
}

/** Returns whether a card's player must name a colour with it. A Roulette leaves that to its victim. */
export function needsColor(card: Card): boolean {
  return card.isWild && card.value !== 'roulette';
}

/** Returns what is left of a hand once the card at an index is played. A Discard All takes its whole colour along. */
export function handAfter(hand: readonly Card[], index: number): Card[] {
  const { color, value } = at(hand, index);
  return value === 'discard-all' ? hand.filter((card) => card.color !== color) : hand.toSpliced(index, 1);
}

/** Returns whether playing the card at an index leaves one card in the hand, so that Uno is called with it. */
export function leavesOne(hand: readonly Card[], index: number): boolean {
  return hand[index]?.value === 'discard-all' ? handAfter(hand, index).length === 1 : hand.length === 2;
}

/**
 * Returns the seat that a card would cost its turn, or null if it singles nobody out. Between two players, reversing
 * skips the opponent, so a Wild Reverse Draw 4 then hits the seat that played it.
 */
export function victimOf(table: UnoTable, seat: number, card: Card): number | null {
  const isDuel = playerCount(table) === 2;
  if (card.value === 'wild-reverse4') return isDuel ? seat : seatBefore(table, seat);
  return isDrawCard(card) || card.value === 'skip' || (isDuel && reverses(card)) ? seatAfter(table, seat) : null;
}
