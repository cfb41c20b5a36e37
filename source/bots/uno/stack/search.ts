// Whether a whole hand can be played, by a depth-first search with dominance pruning.
//
// Most orders differ in nothing that matters. A card and the Remove that takes it off leave the stack as it was, and
// cards of one colour can follow each other in any order. So it tries each number of Removes that could be spent on the
// cards already stacked, searches only for the changes of colour after them (the colour path), and adds the rest later.

import type { Card } from '../../../games/uno/card.ts';
import type { UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../advisor.ts';
import { CardCounts, SUITS, suitOf } from './card-counts.ts';
import { findColorPath } from './color-path.ts';
import { completeOrder } from './complete-order.ts';
import { hasUnreachableColor } from './prune.ts';
import type { StepBudget } from './step-budget.ts';

/** Going through this many cards costs about as much as one step of the search. */
const CARDS_A_STEP = 200;

/** An order that plays the whole hand without a draw. Null if there is none, or if the budget is spent. */
export function* searchHand(view: Pick<UnoStackView, 'hand' | 'stack'>, budget: StepBudget): Task<Card[] | null> {
  const { hand, stack } = view;
  const counts = new CardCounts(hand);
  const bottom = stack.bottom().peek();
  const tops = new Map(SUITS.some((suit) => counts.has(suit.bottom)) ? [[bottom.sortKey, bottom]] : []);
  const removes: Card[] = [];
  budget.spend((hand.length + stack.getSize()) / CARDS_A_STEP);
  for (let rest = stack; !budget.isSpent; rest = rest.pop()) {
    if (budget.spend(1)) yield;
    const top = rest.peek();
    tops.set(top.sortKey, top);
    const colorPath = hasUnreachableColor(counts, tops.values())
      ? null
      : yield* findColorPath(counts, top, bottom, budget);
    if (colorPath !== null) return yield* completeOrder(counts, [...removes, ...colorPath], stack, budget);
    const { remove } = suitOf(top);
    if (rest.getSize() === 1 || !counts.has(remove)) break;
    counts.take(remove);
    removes.push(remove);
  }
  return null;
}
