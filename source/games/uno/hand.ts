import { formatCount } from '../../core/text.ts';
import type { Card } from './card.ts';

/** The refusal for a place in the hand, counted from 0, that holds no card. */
export function noSuchCard(hand: readonly Card[], index: number): string {
  return `there is no card ${index + 1}: the hand holds ${formatCount(hand.length, 'card')}`;
}

/** A hand for plain lines, numbered from 1. */
export function listHand(hand: readonly Card[], isPlayable: (index: number) => boolean): string[] {
  return hand.map((card, index) => `  ${index + 1}) ${card.name}${isPlayable(index) ? ' (playable)' : ''}`);
}

/** The move that a plain answer stands for: `0` draws, and any other number plays that card. */
export function expandAnswer(answer: string): string {
  if (answer === '0') return 'draw';
  return /^\d/.test(answer) ? `play ${answer}` : answer;
}
