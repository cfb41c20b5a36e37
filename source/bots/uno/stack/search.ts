// Finds an order that plays a whole Uno Stack hand, by depth-first search with dominance pruning and greedy completion.
//
// Most orders are equivalent: a card followed by a Remove leaves the stack unchanged, and cards of one colour can be
// played in any order. The search therefore tries each number of Removes that could be spent on the existing stack,
// looks only for the Bottom cards and colour changes that follow (the colour path), and inserts the other cards
// afterwards.

import type { Card } from '../../../games/uno/card.ts';
import type { UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../advisor.ts';
import { CardCounts, SUITS, suitOf } from './card-counts.ts';
import { findColorPath } from './color-path.ts';
import { completeOrder } from './complete-order.ts';
import { hasUnreachableColor } from './prune.ts';
import type { StepBudget } from './step-budget.ts';

/** Scanning this many cards takes about as long as one search step, so is charged as one step of the budget. */
const CARDS_A_STEP = 200;

/** Finds an order that plays the whole hand without drawing. Returns null if there is none or the budget runs out. */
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
