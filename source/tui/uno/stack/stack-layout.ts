import { clamp } from '../../../core/lists.ts';
import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { TableLayout } from '../layout.ts';

/** The columns that stand for the cards which are left out. */
export const GAP_WIDTH = 4;
const MIN_STEP = 4;

/** A card of the stack that can be seen. */
export interface StackedCard {
  readonly card: Card;
  /** How many cards lie on it. */
  readonly depth: number;
  readonly area: Area;
}

/** The deck, at the left of the middle. */
export function deckArea({ middle, pileCard }: TableLayout): Area {
  const margin = Math.floor((middle.width - 2 * pileCard.width) / 16);
  return {
    x: middle.x + margin - Number(margin === 0),
    y: middle.y + Math.floor((middle.height - pileCard.height) / 2),
    ...pileCard,
  };
}

/**
 * The stack, spread from its bottom at the left to its top. The card at one depth is whole, and the others show an edge.
 * If they do not all fit, the bottom card and those nearest the top do, since a Bottom or a Remove could uncover them.
 */
export function spreadStack(stack: Stack<Card>, layout: TableLayout, wholeDepth: number): StackedCard[] {
  const { middle, pileCard } = layout;
  const deck = deckArea(layout);
  const left = deck.x + deck.width + Math.max(1, deck.x - middle.x);
  const room = middle.x + middle.width - left - pileCard.width;
  const size = stack.getSize();
  const widest = Math.ceil(0.62 * pileCard.width);
  const step = clamp(
    Math.floor(room / Math.max(1, size - 1)),
    Math.max(MIN_STEP, Math.floor(pileCard.width / 3)),
    widest,
  );
  const allFit = step * (size - 1) <= room;
  const count = allFit ? size - 1 : Math.max(2, Math.floor((room - GAP_WIDTH) / step));

  const cards: Omit<StackedCard, 'area'>[] = [];
  for (let rest = stack, depth = 0; depth < count; rest = rest.pop(), depth++)
    cards.unshift({ card: rest.peek(), depth });
  cards.unshift({ card: stack.bottom().peek(), depth: size - 1 });
  let x = left;
  return cards.map(({ card, depth }) => {
    const area = { ...deck, x, width: depth === wholeDepth ? pileCard.width : step + Number(depth === 0) };
    x += area.width + (depth === size - 1 && count < size - 1 ? GAP_WIDTH : 0);
    return { card, depth, area };
  });
}
