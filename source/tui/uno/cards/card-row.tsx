import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../keyed.ts';
import { CardBack } from './card-back.tsx';
import { CardFace } from './card-face.tsx';

/** The fewest columns in which a covered card can be read. */
const MIN_STEP = 5;

/** How many cards of a size a row of some width holds, while a card with a symbol still shows it. */
export function cardsPerRow(size: BoxSize, width: number): number {
  const step = size.height < 5 ? MIN_STEP : Math.ceil(0.7 * size.width);
  return Math.max(1, 1 + Math.floor((width - size.width) / step));
}

interface Props {
  readonly cards: readonly Card[];
  readonly size: BoxSize;
  readonly width: number;
  /** How many of them, from the first, are face up. */
  readonly faceUp?: number;
}

/** Cards laid out on the table. They overlap as far as they must, and any that still do not fit are counted. */
export function CardRow({ cards, size, width, faceUp = cards.length }: Props): ReactElement {
  const theme = useTheme();
  const step = clamp(Math.floor((width - size.width) / Math.max(1, cards.length - 1)), MIN_STEP, size.width);
  const allFit = step * (cards.length - 1) + size.width <= width;
  const shown = allFit ? cards : cards.slice(0, Math.max(0, Math.floor((width - 4) / step)));
  return (
    <Box flexShrink={0} width={width}>
      {keyed(shown).map(([place, card]) => {
        const isCovered = step < size.width && place < cards.length - 1;
        const shape = { width: isCovered ? step : size.width, height: size.height, isCovered };
        return place < faceUp ? <CardFace key={place} card={card} {...shape} /> : <CardBack key={place} {...shape} />;
      })}
      {!allFit && <Text {...theme.muted}>{` +${cards.length - shown.length}`}</Text>}
    </Box>
  );
}
