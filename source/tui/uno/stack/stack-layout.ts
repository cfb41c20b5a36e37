import { clamp } from '../../../core/lists.ts';
import type { Stack } from '../../../core/stack.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { TableLayout } from '../table/layout.ts';

/** The width of the gap that marks omitted cards when Uno Stack's fanned-out pile is too long to show in full. */
export const GAP_WIDTH = 4;
const MIN_STEP = 4;

/** One visible card of Uno Stack's fanned-out stack. */
export interface StackedCard {
  readonly card: Card;
  /** The number of cards above this card in the stack, so 0 for the top card. */
  readonly depth: number;
  readonly area: Area;
}

/** Returns the area of Uno Stack's deck, which is to the left of the stack. */
export function deckArea({ middle, pileCard }: TableLayout): Area {
  const margin = Math.floor((middle.width - 2 * pileCard.width) / 16);
  return {
    x: middle.x + margin - Number(margin === 0),
    y: middle.y + Math.floor((middle.height - pileCard.height) / 2),
    ...pileCard,
  };
}

/** Returns the area for a daily deal's draws and par, which is the top of the log panel. */
export function meterArea({ feed }: TableLayout): Area {
  return { ...feed, height: feed.height >= 20 ? 9 : feed.height >= 10 ? 5 : feed.height >= 6 ? 2 : 1 };
}

/**
 * Lays out Uno Stack's pile as overlapping cards, with the bottom card on the left and the top card on the
 * right. Only the card `wholeDepth` places below the top is fully visible. If the pile is too long, the middle is left
 * out, because a move can only take off the top card or clear the pile down to the bottom card.
 */
export function spreadStack(stack: Stack<Card>, layout: TableLayout, wholeDepth: number): StackedCard[] {
  const { middle, pileCard } = layout;
  const deck = deckArea(layout);
  const left = deck.x + deck.width + Math.max(1, deck.x - middle.x);
  const space = middle.x + middle.width - left - pileCard.width;
  const size = stack.getSize();
  const widest = Math.ceil(0.62 * pileCard.width);
  const step = clamp(
    Math.floor(space / Math.max(1, size - 1)),
    Math.max(MIN_STEP, Math.floor(pileCard.width / 3)),
    widest,
  );
  const allFit = step * (size - 1) <= space;
  const count = allFit ? size - 1 : Math.max(2, Math.floor((space - GAP_WIDTH) / step));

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
