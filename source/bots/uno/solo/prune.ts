import type { Card } from '../../../games/uno/card.ts';
import { DECK } from '../../../games/uno/solo/moves.ts';
import type { Stack } from '../../../games/uno/stack.ts';
import { type Holding, SUITS, type Suit, suitOf, twinsOf } from './holding.ts';

/** A moment of the search, cut down to what can still matter. */
export interface Position {
  readonly holding: Holding;
  /** The cards above the bottom one that are on top or that the held Removes can bring there, top first. */
  readonly inReach: readonly Card[];
  readonly bottom: Card;
  /** Whether the bottom card is on top, or Removes alone can bring it there. */
  readonly bottomInReach: boolean;
}

/** The position of a hand and a stack. `bottom` is the stack's bottom card, which no move changes. */
export function positionOf(holding: Holding, stack: Stack<Card>, bottom: Card): Position {
  const inReach: Card[] = [];
  const removes = SUITS.map(({ remove }) => holding.count(remove));
  for (let rest = stack; rest.getSize() > 1; rest = rest.pop()) {
    inReach.push(rest.peek());
    const suit = SUITS.indexOf(suitOf(rest.peek()));
    const left = removes[suit];
    if (!left) return { holding, inReach, bottom, bottomInReach: false };
    removes[suit] = left - 1;
  }
  return { holding, inReach, bottom, bottomInReach: true };
}

/** Whether counting alone shows that the hand cannot be played out. It may miss a dead end, but never invents one. */
export function isDeadEnd(position: Position): boolean {
  return SUITS.some((suit) => lacksCarriers(position, suit)) || hasStrandedColor(position);
}

/** Every Remove uses up a stacked card of its colour. So does every Bottom that does not match the bottom card. */
function lacksCarriers({ holding, inReach, bottom }: Position, suit: Suit): boolean {
  const bottoms = suit.bottom.matches(bottom.color, bottom.value) ? 0 : holding.count(suit.bottom);
  let carriers = holding.total(suit.numbers) + holding.count(suit.wild);
  for (const card of inReach) if (card.color === suit.color) carriers++;
  return holding.count(suit.remove) + bottoms > carriers;
}

/** Whether no chain of Wilds and equal values leads to some colour that is held. */
function hasStrandedColor({ holding, inReach, bottom, bottomInReach }: Position): boolean {
  const reached = SUITS.filter(({ wild }) => holding.count(wild) > 0);
  const reach = (suit: Suit): void => {
    if (!reached.includes(suit)) reached.push(suit);
  };
  const leadFrom = (top: Card): void => {
    reach(suitOf(top));
    for (const twin of twinsOf(top)) if (holding.count(twin) > 0) reach(suitOf(twin));
  };
  inReach.forEach(leadFrom);
  if (bottomInReach || SUITS.some((suit) => holding.count(suit.bottom) > 0)) leadFrom(bottom);
  for (const { numbers } of reached) for (const card of numbers) if (holding.count(card) > 0) leadFrom(card);
  return SUITS.some(
    (suit) => !reached.includes(suit) && holding.total(suit.numbers) + holding.total([suit.remove, suit.bottom]) > 0,
  );
}

/** A text that two positions of one search share only if both can be played out or neither can. */
export function keyOf({ holding, inReach }: Position): string {
  const codes: number[] = [];
  for (const card of DECK) codes.push(holding.count(card));
  for (const card of inReach) codes.push(card.order);
  return String.fromCharCode(...codes);
}
