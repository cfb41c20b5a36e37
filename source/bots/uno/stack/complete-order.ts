// Greedy completion of a colour path into a full order of play.

import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, stackAfter } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../advisor.ts';
import { type CardCounts, SUITS, suitOf } from './card-counts.ts';
import { allowsSameColorBetween } from './color-path.ts';
import type { StepBudget } from './step-budget.ts';

/**
 * Greedily expands a sequence of Bottom cards and colour changes into a full order of play, emptying `counts`. Each
 * Remove is inserted as early as possible, after a card for it to take off. The remaining cards are inserted at the
 * first point where their colour can be played.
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
  // Leftover cards must wait until the planned Removes are played, or those would take the wrong cards off the stack.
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
