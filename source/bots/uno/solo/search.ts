import type { Card } from '../../../games/uno/card.ts';
import type { SoloView } from '../../../games/uno/solo/moves.ts';
import type { Thinking } from '../../coach.ts';
import type { Effort } from './effort.ts';
import { Holding, SUITS, suitOf } from './holding.ts';
import { strandsAColor } from './prune.ts';
import { findSpine } from './spine.ts';
import { weave } from './weave.ts';

/** Going through this many cards costs about as much as one step of the search. */
const CARDS_A_STEP = 200;

/**
 * An order that plays the whole hand without a draw. Null if there is none, or if the effort is spent.
 *
 * Most orders differ in nothing that matters. A card and the Remove that takes it off leave the stack as it was, and
 * cards of one colour can follow each other in any order. So it tries each number of Removes that could be spent on
 * the cards already stacked, searches only for the changes of colour after them, and weaves the rest in afterwards.
 */
export function* searchHand(view: Pick<SoloView, 'hand' | 'stack'>, effort: Effort): Thinking<Card[] | null> {
  const { hand, stack } = view;
  const holding = new Holding(hand);
  const bottom = stack.bottom().peek();
  const tops = new Map(SUITS.some((suit) => holding.has(suit.bottom)) ? [[bottom.order, bottom]] : []);
  const removes: Card[] = [];
  effort.spend((hand.length + stack.getSize()) / CARDS_A_STEP);
  for (let rest = stack; !effort.isSpent; rest = rest.pop()) {
    if (effort.spend(1)) yield;
    const top = rest.peek();
    tops.set(top.order, top);
    const spine = strandsAColor(holding, tops.values()) ? null : yield* findSpine(holding, top, bottom, effort);
    if (spine !== null) return yield* weave(holding, [...removes, ...spine], stack, effort);
    const { remove } = suitOf(top);
    if (rest.getSize() === 1 || !holding.has(remove)) break;
    holding.take(remove);
    removes.push(remove);
  }
  return null;
}
