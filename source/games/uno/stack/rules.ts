import { OK, ok, type Result, refuse } from '../../../core/result.ts';
import type { Stack } from '../../../core/stack.ts';
import { parseWholeNumber, quote, wordsOf } from '../../../core/text.ts';
import { Card } from '../card.ts';
import { noSuchCardMessage } from '../hand.ts';

/** The 27 distinct cards of Uno Stack. Reordering this list would change the deal that each seed gives. */
export const DECK: readonly Card[] = (['red', 'blue', 'yellow'] as const).flatMap((color) =>
  (['1', '2', '3', '4', '5', '6', 'B', 'R', 'W'] as const).map((value) => new Card(color, value)),
);

/** An action in Uno Stack: draw a card, give up, or play the card at a zero-based index in the hand. */
export type UnoStackAction = { readonly type: 'draw' | 'resign' } | { readonly type: 'play'; readonly index: number };

/** The part of an Uno Stack game that the player may know, which is everything except the deck's order. */
export interface UnoStackView {
  readonly seat: number | null;
  readonly hand: readonly Card[];
  readonly stack: Stack<Card>;
  readonly drawn: number;
  readonly played: number;
  readonly hasResigned: boolean;
}

/** Returns whether a card may be played on the pile of played cards in Uno Stack. */
export function canPlay(card: Card, stack: Stack<Card>): boolean {
  const top = stack.peek();
  return card.matches(top.color, top.value) && (card.value !== 'R' || stack.getSize() > 1);
}

/**
 * Returns the pile of played cards after a move in Uno Stack. An ordinary card goes on top. A
 * Remove card takes the top card off, and a Bottom card takes off every card except the bottom one.
 */
export function stackAfter(card: Card, stack: Stack<Card>): Stack<Card> {
  if (card.value === 'R') return stack.pop();
  return card.value === 'B' ? stack.bottom() : stack.push(card);
}

/** Checks whether an action is legal in Uno Stack with the given hand and stack, and returns the reason if not. */
export function checkUnoStackAction(
  { hand, stack, hasResigned }: Pick<UnoStackView, 'hand' | 'stack' | 'hasResigned'>,
  action: UnoStackAction,
): Result {
  if (hand.length === 0 || hasResigned) return refuse('the game is over');
  if (action.type !== 'play') return OK;
  const card = hand[action.index];
  if (card === undefined) return refuse(noSuchCardMessage(hand, action.index));
  if (canPlay(card, stack)) return OK;
  const top = stack.peek();
  return card.matches(top.color, top.value)
    ? refuse('Remove cannot take the only card off the stack')
    : refuse(`${card.name} matches neither the colour nor the value of ${top.name}`);
}

/** Returns every legal action except resigning: a play for each playable card, and then drawing. */
export function unoStackChoices({ hand, stack, seat, hasResigned }: UnoStackView): UnoStackAction[] {
  if (hand.length === 0 || hasResigned || seat === null) return [];
  const plays = hand.flatMap((card, index): UnoStackAction[] =>
    canPlay(card, stack) ? [{ type: 'play', index }] : [],
  );
  return [...plays, { type: 'draw' }];
}

/** Parses an Uno Stack move (`draw`, `resign` or `play N`) into an action. */
export function parseUnoStackAction(text: string): Result<UnoStackAction> {
  const words = wordsOf(text);
  const [type] = words;
  if (words.length === 1 && (type === 'draw' || type === 'resign')) return ok({ type });
  const number = words.length === 2 && words[0] === 'play' ? parseWholeNumber(words[1]) : null;
  return number === null
    ? refuse(`${quote(text)} is not a move: use draw, or play and a card's number`)
    : ok({ type: 'play', index: number - 1 });
}

/** Formats an Uno Stack action as a move, such as `play 2`. */
export function formatUnoStackAction(action: UnoStackAction): string {
  return action.type === 'play' ? `play ${action.index + 1}` : action.type;
}
