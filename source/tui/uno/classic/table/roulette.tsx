import { Box } from 'ink';
import type { ReactElement } from 'react';
import type { Card } from '../../../../games/uno/card.ts';
import { BigText } from '../../../components/text/big-text.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { CardRow, cardsPerRow } from '../../cards/card-row.tsx';

interface Props extends BoxSize {
  /** The cards that have been turned up so far, in order. */
  readonly cards: readonly Card[];
  readonly size: BoxSize;
}

/** Renders the latest cards that a Roulette has turned up, beside the count of them all. */
export function Roulette({ cards, size, width, height }: Props): ReactElement {
  const theme = useTheme();
  const countWidth = Math.max(4, Math.min(13, width - size.width - 2));
  const rowWidth = width - countWidth - 2;
  return (
    <Box {...{ width, height }} alignItems="center" paddingX={1}>
      <CardRow cards={cards.slice(-cardsPerRow(size, rowWidth))} size={size} width={rowWidth} />
      <Box width={countWidth} justifyContent="center">
        <BigText {...theme.accent} width={countWidth} height={height}>{`+${cards.length}`}</BigText>
      </Box>
    </Box>
  );
}
