import { Box } from 'ink';
import type { ReactElement } from 'react';
import { range, sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { CardRow, cardsPerRow } from './card-row.tsx';
import { CARD_SIZES, cardSizesWithin } from './card-sizes.ts';

const ONE_ROW_CARD = { width: 9, height: 1 };

/** The layout of the cards that are shown at the end of a hand, such as those that each player had left. */
export interface RevealedHandsLayout {
  readonly size: BoxSize;
  readonly width: number;
  /** The maximum number of revealed cards in a row. A larger hand wraps onto another row. */
  readonly perRow: number;
  /** The number of blank rows between two players' revealed cards. */
  readonly gap: number;
}

/** Returns the layout with the largest cards that fits all revealed hands in an area, or else one text row per hand. */
export function layOutRevealedHands(
  hands: readonly (readonly Card[])[],
  { width, height }: BoxSize,
): RevealedHandsLayout {
  for (const size of [...cardSizesWithin(CARD_SIZES.large.height), ONE_ROW_CARD]) {
    const perRow = cardsPerRow(size, width);
    const rows = sum(hands, (cards) => Math.max(1, Math.ceil(cards.length / perRow) * size.height));
    const isTidy = size.height < CARD_SIZES.small.height || hands.every((cards) => cards.length <= perRow);
    const gap = Number(rows + hands.length - 1 <= height);
    if (isTidy && rows <= height) return { size, width, perRow, gap };
  }
  return { size: ONE_ROW_CARD, width, perRow: Number.POSITIVE_INFINITY, gap: 0 };
}

interface Props {
  readonly cards: readonly Card[];
  readonly layout: RevealedHandsLayout;
  readonly faceUp: number;
}

/** Renders one player's cards at the end of a hand, with the first `faceUp` cards turned over. */
export function RevealedHand({ cards, layout: { size, width, perRow }, faceUp }: Props): ReactElement {
  const length = Math.min(perRow, cards.length);
  return (
    <Box flexDirection="column" flexShrink={0}>
      {range(Math.ceil(cards.length / length)).map((row) => (
        <CardRow
          key={row}
          {...{ size, width }}
          cards={cards.slice(row * length, (row + 1) * length)}
          faceUp={faceUp - row * length}
        />
      ))}
    </Box>
  );
}
