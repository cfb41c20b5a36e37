import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { clamp, range } from '../../../core/lists.ts';
import type { Card } from '../../../games/uno/card.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { CardBack } from './card-back.tsx';
import { CardFace } from './card-face.tsx';

/** The narrowest strip of an overlapped card, in columns, that is still legible. */
const MIN_STEP = 5;
const MIN_BACK_STEP = 2;

/** Returns how many overlapping cards fit in a row without hiding their symbols. */
export function cardsPerRow(size: BoxSize, width: number): number {
  const step = size.height < 5 ? MIN_STEP : Math.ceil(0.7 * size.width);
  return Math.max(1, 1 + Math.floor((width - size.width) / step));
}

interface Props {
  readonly cards: readonly Card[];
  readonly size: BoxSize;
  readonly width: number;
  /** The number of cards, counted from the left, that are face up. By default all are. */
  readonly faceUp?: number;
}

/** Renders a row of cards, overlapped as needed to fit. Cards that still do not fit are shown as a count, like "+3". */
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

/** Renders a number of face-down cards, or as many as fit when they overlap as far as they can. */
export function CardBacks({
  count,
  size,
  width,
}: Pick<Props, 'size' | 'width'> & { readonly count: number }): ReactElement {
  const space = width - size.width;
  const step = clamp(Math.floor(space / Math.max(1, count - 1)), MIN_BACK_STEP, Math.ceil(size.width / 2));
  const shown = Math.min(count, 1 + Math.floor(space / step));
  return (
    <Box flexShrink={0}>
      {range(shown).map((place) => (
        <CardBack
          key={place}
          width={place < shown - 1 ? step : size.width}
          height={size.height}
          isCovered={place < shown - 1}
        />
      ))}
    </Box>
  );
}
