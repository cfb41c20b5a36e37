import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { DECKS, isNumber, pointsOf } from '../../../../games/uno/classic/model/deck.ts';
import type { UnoTable } from '../../../../games/uno/classic/model/view.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Row } from '../../../components/layout/row.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { cardSizesWithin } from '../../cards/card-sizes.ts';

/** Renders a number, and a card for each other amount of points, or nothing if there is no room. */
export function CardValues({ table, width, height }: BoxSize & { readonly table: UnoTable }): ReactElement | null {
  const theme = useTheme();
  const { deck } = table.rules;
  const kinds = DECKS[deck][table.side].filter((card) => card.value === '7' || !isNumber(card));
  const samples = [...new Map(kinds.map((card) => [pointsOf(card, deck), card]))].sort(([a], [b]) => a - b);
  const size = cardSizesWithin(height - 2).find((one) => samples.length * (one.width + 1) <= width);
  if (size === undefined) return null;
  return (
    <Box width={width} flexDirection="column" flexShrink={0} alignItems="center">
      <Row>
        <Text {...theme.muted}>Going out scores the cards of the others</Text>
      </Row>
      <Box flexShrink={0} gap={1}>
        {samples.map(([points, card]) => (
          <Box key={card.name} flexDirection="column" flexShrink={0}>
            <CardFace card={card} {...size} />
            <Cell {...theme.accent} width={size.width} align="center">{`${points} points`}</Cell>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
