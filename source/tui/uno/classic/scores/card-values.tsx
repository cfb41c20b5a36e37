import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Card } from '../../../../games/uno/card.ts';
import { pointsOf } from '../../../../games/uno/classic/model/deck.ts';
import { Cell } from '../../../components/layout/cell.tsx';
import { Row } from '../../../components/layout/row.tsx';
import type { BoxSize } from '../../../hooks/use-box-size.ts';
import { useTheme } from '../../../hooks/use-theme.ts';
import { CardFace } from '../../cards/card-face.tsx';
import { cardSizesWithin } from '../../cards/card-sizes.ts';

const SAMPLES = [new Card('blue', '7'), new Card('red', 'skip'), new Card('green', 'draw2'), new Card(null, 'wild')];

/** Renders a card of each kind with the points that it is worth, or nothing if there is no room. */
export function CardValues({ width, height }: BoxSize): ReactElement | null {
  const theme = useTheme();
  const size = cardSizesWithin(height - 2).find((one) => SAMPLES.length * (one.width + 1) <= width);
  if (size === undefined) return null;
  return (
    <Box width={width} flexDirection="column" flexShrink={0} alignItems="center">
      <Row>
        <Text {...theme.muted}>Going out scores the cards of the others</Text>
      </Row>
      <Box flexShrink={0} gap={1}>
        {SAMPLES.map((card) => (
          <Box key={card.name} flexDirection="column" flexShrink={0}>
            <CardFace card={card} {...size} />
            <Cell {...theme.accent} width={size.width} align="center">{`${pointsOf(card)} points`}</Cell>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
