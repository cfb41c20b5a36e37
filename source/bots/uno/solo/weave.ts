import type { Card } from '../../../games/uno/card.ts';
import { canPlay, stackAfter } from '../../../games/uno/solo/moves.ts';
import type { Stack } from '../../../games/uno/stack.ts';
import type { Thinking } from '../../coach.ts';
import type { Effort } from './effort.ts';
import { type Holding, SUITS, suitOf } from './holding.ts';
import { leavesRoom } from './spine.ts';

/**
 * The full order of play for a spine, which empties the holding. Each Remove goes in with a card for it to take off
 * again, as soon as one fits. The spare cards go in where the spine first has room for their colour.
 */
export function* weave(holding: Holding, spine: readonly Card[], first: Stack<Card>, effort: Effort): Thinking<Card[]> {
  const order: Card[] = [];
  const owedRemoves: Card[] = [];
  let stack = first;
  let along = 0;
  // Cards put on the stack before the spine's own Removes would be taken off in place of the ones that it meant.
  const dug = spine.findLastIndex(({ value }) => value === 'R') + 1;

  function cardToRemove(): Card | undefined {
    for (const { remove, stackable } of SUITS) {
      const card = holding.has(remove)
        ? stackable.find((held) => holding.has(held) && canPlay(held, stack))
        : undefined;
      if (card === undefined) continue;
      holding.take(card);
      holding.take(remove);
      owedRemoves.push(remove);
      return card;
    }
    return undefined;
  }

  function spareCard(): Card | undefined {
    const next = spine[along];
    if (along < dug || (next !== undefined && !leavesRoom(stack.peek(), next))) return undefined;
    const card = suitOf(stack.peek()).stackable.find((held) => holding.has(held));
    if (card !== undefined) holding.take(card);
    return card;
  }

  for (;;) {
    const card = cardToRemove() ?? owedRemoves.pop() ?? spareCard() ?? spine[along++];
    if (card === undefined) return order;
    order.push(card);
    stack = stackAfter(card, stack);
    if (effort.spend(1)) yield;
  }
}
