// Solves Uno Stack for one hand: finds an order in which every card can be played, without drawing.
//
// Uno Stack has two special cards: Remove takes the top card off the stack, and Bottom clears the stack down to its
// bottom card. Trying every order would be slow, and most orders are equivalent, so the search has three stages. First
// it chooses how many Remove cards to play on the cards that are already on the stack. Then a depth-first search orders
// just the Bottom cards and the cards that change the colour. Finally the other cards are fitted in between.

import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import { canPlay, stackAfter, type UnoStackView } from '../../../games/uno/stack/rules.ts';
import type { Task } from '../../task.ts';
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
 * Turns an outline of an Uno Stack solution into the full order of play. `colorPath` is the outline, and `counts` holds
 * the rest of the hand and ends up empty. A Remove card takes the top card off the stack, so each Remove is
 * paired with a card to play before it. Each pair, and each remaining card, goes in at the earliest point where it
 * fits.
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
  // The Uno Stack solution may start with Remove cards, which take off cards that were already on the stack. Leftover
  // cards must wait until after those Remove cards, or a Remove card would take off a leftover card instead.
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
