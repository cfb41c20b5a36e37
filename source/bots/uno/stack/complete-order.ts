// Greedy completion of a colour path into a full order of play.

import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, stackAfter } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../advisor.ts';
import { type CardCounts, SUITS, suitOf } from './card-counts.ts';
import { allowsSameColorBetween } from './color-path.ts';
import type { StepBudget } from './step-budget.ts';

/**
 * The full order of play for a colour path, which empties the counts. Each Remove goes in with a card for it to take off
 * again, as soon as one fits. The surplus cards go in where the path first has room for their colour.
 */
export function* completeOrder(
  counts: CardCounts,
  colorPath: readonly Card[],
  initialStack: Stack<Card>,
  budget: StepBudget,
): Task<Card[]> {
  const order: Card[] = [];
  const owedRemoves: Card[] = [];
  let stack = initialStack;
  let pathIndex = 0;
  // Cards put on the stack before the path's own Removes would be taken off in place of the ones that it meant.
  const afterRemoves = colorPath.findLastIndex(({ value }) => value === 'R') + 1;

  function cardToRemove(): Card | undefined {
    for (const { remove, stackable } of SUITS) {
      const card = counts.has(remove) ? stackable.find((held) => counts.has(held) && canPlay(held, stack)) : undefined;
      if (card === undefined) continue;
      counts.take(card);
      counts.take(remove);
      owedRemoves.push(remove);
      return card;
    }
    return undefined;
  }

  function surplusCard(): Card | undefined {
    const next = colorPath[pathIndex];
    if (pathIndex < afterRemoves || (next !== undefined && !allowsSameColorBetween(stack.peek(), next)))
      return undefined;
    const card = suitOf(stack.peek()).stackable.find((held) => counts.has(held));
    if (card !== undefined) counts.take(card);
    return card;
  }

  for (;;) {
    const card = cardToRemove() ?? owedRemoves.pop() ?? surplusCard() ?? colorPath[pathIndex++];
    if (card === undefined) return order;
    order.push(card);
    stack = stackAfter(card, stack);
    if (budget.spend(1)) yield;
  }
}
