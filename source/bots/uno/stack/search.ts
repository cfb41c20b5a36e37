// Finds an order that plays a whole Uno Stack hand, by depth-first search with dominance pruning and greedy completion.
//
// Most orders of play are equivalent: a Remove card pops the card played before it, and cards of one colour can be
// played in any order. The search therefore tries each number of Removes that could be spent on the existing stack,
// then orders only the colour changes and the Bottom cards (which clear the stack), and inserts the other cards
// afterwards.

import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, stackAfter, type UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../advisor.ts';
import { CardCounts, SUITS, suitOf } from './card-counts.ts';
import { allowsSameColorBetween, findColorPath } from './color-path.ts';
import { hasUnreachableColor } from './prune.ts';
import type { StepBudget } from './step-budget.ts';

/** The Uno Stack search counts scanning this many cards as one step towards its limit, as both take about as long. */
const CARDS_PER_STEP = 200;

/** Finds an order that plays the whole hand without drawing. Returns null if there is none or the budget runs out. */
export function* searchHand(view: Pick<UnoStackView, 'hand' | 'stack'>, budget: StepBudget): Task<Card[] | null> {
  const { hand, stack } = view;
  const counts = new CardCounts(hand);
  const bottom = stack.bottom().peek();
  const tops = new Map(SUITS.some((suit) => counts.has(suit.bottom)) ? [[bottom.sortKey, bottom]] : []);
  const removes: Card[] = [];
  budget.spend((hand.length + stack.getSize()) / CARDS_PER_STEP);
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

/**
 * Greedily expands a partial Uno Stack solution (its Bottom cards and colour changes) into a full order of play,
 * emptying `counts`. Each Remove card is inserted as early as possible, after a card for it to pop off the stack. The
 * remaining cards are inserted at the first point where their colour can be played.
 */
function* completeOrder(
  counts: CardCounts,
  colorPath: readonly Card[],
  initialStack: Stack<Card>,
  budget: StepBudget,
): Task<Card[]> {
  const order: Card[] = [];
  const owedRemoves: Card[] = [];
  let stack = initialStack;
  let pathIndex = 0;
  // A Remove card pops the stack, so other cards must wait for the planned Removes, or the wrong cards would be popped.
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
