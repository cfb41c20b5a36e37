import { Box } from 'ink';
import type { ReactElement } from 'react';
import { range, sum } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { CardRow, cardsPerRow } from '../cards/card-row.tsx';
import { CARD_SIZES, cardSizesWithin } from '../cards/card-sizes.ts';

const ONE_ROW_CARD = { width: 9, height: 1 };

/** How the hands that are being counted are laid out. */
export interface CountLayout {
  readonly size: BoxSize;
  readonly width: number;
  /** A hand with more cards than this goes on in another row. */
  readonly perRow: number;
  /** The empty rows between two hands. */
  readonly gap: number;
}

/** The largest cards in which all hands fit an area, one below another. If none do, each hand gets a single row. */
export function layOutCount(hands: readonly (readonly Card[])[], { width, height }: BoxSize): CountLayout {
  for (const size of [...cardSizesWithin(CARD_SIZES.large.height), ONE_ROW_CARD]) {
    const perRow = cardsPerRow(size, width);
    const rows = sum(hands, (cards) => Math.max(1, Math.ceil(cards.length / perRow) * size.height));
    const isTidy = size.height < CARD_SIZES.small.height || hands.every((cards) => cards.length <= perRow);
    if (isTidy && rows <= height) return { size, width, perRow, gap: Number(rows + hands.length - 1 <= height) };
  }
  return { size: ONE_ROW_CARD, width, perRow: Number.POSITIVE_INFINITY, gap: 0 };
}

interface Props {
  readonly cards: readonly Card[];
  readonly layout: CountLayout;
  readonly faceUp: number;
}

/** One hand on the score sheet, of which some cards have been turned over. */
export function CountedCards({ cards, layout: { size, width, perRow }, faceUp }: Props): ReactElement {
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
