import { Box } from 'ink';
import type { ReactElement } from 'react';
import { Card } from '../../games/uno/card.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { keyed } from '../keyed.ts';
import { CardFace } from './cards/card-face.tsx';
import { CARD_SIZES, cardSizesWithin } from './cards/card-sizes.ts';

const HAND = [new Card('blue', '7'), new Card('green', 'reverse'), new Card('yellow', '9'), new Card(null, 'wild')];
const STACK = [new Card('blue', '2'), new Card('yellow', '2'), new Card('yellow', '5'), new Card('red', '5')];

/** Uno cards: a hand that is fanned out, or a stack. */
export function CardsPreview({ width, height, isStack }: BoxSize & { readonly isStack: boolean }): ReactElement {
  const size = cardSizesWithin(height - 1).find((one) => 2.3 * one.width <= width) ?? CARD_SIZES.flat;
  const step = Math.min(Math.floor((width - size.width) / 3), isStack ? Math.ceil(size.width / 3) : size.width - 1);
  const down = Math.min(isStack ? 3 : 1, height - size.height);
  return (
    <Box flexShrink={0} height={height}>
      {keyed(isStack ? STACK : HAND).map(([place, card]) => (
        <Box
          key={place}
          flexShrink={0}
          marginTop={isStack ? Math.floor((place * down) / 3) : Number(place % 3 === 0) * down}
        >
          <CardFace card={card} width={place < 3 ? step : size.width} height={size.height} isCovered={place < 3} />
        </Box>
      ))}
    </Box>
  );
}
