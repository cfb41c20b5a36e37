import { OK, ok, type Result, refuse } from '../../../core/result.ts';
import type { Stack } from '../../../core/stack.ts';
import { parseWholeNumber, quote, wordsOf } from '../../../core/text.ts';
import { Card } from '../card.ts';
import { noSuchCard } from '../hand.ts';

/** The 27 different cards of the endless deck. Their order is part of what a seed means, so it must not change. */
export const DECK: readonly Card[] = (['red', 'blue', 'yellow'] as const).flatMap((color) =>
  (['1', '2', '3', '4', '5', '6', 'B', 'R', 'W'] as const).map((value) => new Card(color, value)),
);

/** Draw a card, give up, or play the one at a place in the hand, counted from 0. */
export type UnoStackAction = { readonly type: 'draw' | 'resign' } | { readonly type: 'play'; readonly index: number };

/** All that the player may know: everything but the deck. */
export interface UnoStackView {
  readonly kind: 'uno-stack';
  readonly seat: number | null;
  readonly hand: readonly Card[];
  readonly stack: Stack<Card>;
  readonly drawn: number;
  readonly played: number;
  readonly hasResigned: boolean;
}

/** Whether a card may be played on a stack. */
export function canPlay(card: Card, stack: Stack<Card>): boolean {
  const top = stack.peek();
  return card.matches(top.color, top.value) && (card.value !== 'R' || stack.getSize() > 1);
}

/** The stack once a card has been played on it. */
export function stackAfter(card: Card, stack: Stack<Card>): Stack<Card> {
  if (card.value === 'R') return stack.pop();
  return card.value === 'B' ? stack.bottom() : stack.push(card);
}

/** Whether a move is allowed with this hand and stack. */
export function checkUnoStackAction(
  { hand, stack, hasResigned }: Pick<UnoStackView, 'hand' | 'stack' | 'hasResigned'>,
  move: UnoStackAction,
): Result {
  if (hand.length === 0 || hasResigned) return refuse('the game is over');
  if (move.type !== 'play') return OK;
  const card = hand[move.index];
  if (card === undefined) return refuse(noSuchCard(hand, move.index));
  if (canPlay(card, stack)) return OK;
  const top = stack.peek();
  return card.matches(top.color, top.value)
    ? refuse('Remove cannot take the only card off the stack')
    : refuse(`${card.name} matches neither the colour nor the value of ${top.name}`);
}

/** Every legal move but resigning: each card that can be played, then the draw. */
export function unoStackChoices({ hand, stack, seat, hasResigned }: UnoStackView): UnoStackAction[] {
  if (hand.length === 0 || hasResigned || seat === null) return [];
  const plays = hand.flatMap((card, index): UnoStackAction[] =>
    canPlay(card, stack) ? [{ type: 'play', index }] : [],
  );
  return [...plays, { type: 'draw' }];
}

/** Reads `draw`, `resign` or `play N`. */
export function parseUnoStackAction(text: string): Result<UnoStackAction> {
  const words = wordsOf(text);
  const [type] = words;
  if (words.length === 1 && (type === 'draw' || type === 'resign')) return ok({ type });
  const number = words.length === 2 && words[0] === 'play' ? parseWholeNumber(words[1]) : null;
  return number === null
    ? refuse(`${quote(text)} is not a move: use draw, or play and a card's number`)
    : ok({ type: 'play', index: number - 1 });
}

/** Writes a move as its short string. */
export function formatUnoStackAction(move: UnoStackAction): string {
  return move.type === 'play' ? `play ${move.index + 1}` : move.type;
}
