import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { firstThatFits } from '../../../core/width.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { Row } from '../../components/layout/row.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { CardFrame, type CardLook, type CardShape, innerSizeOf } from './card-frame.tsx';
import { cardNames, colorNames, valueNames, wildNames } from './card-names.ts';
import { paintOf } from './card-paint.ts';
import { CARD_SIZES } from './card-sizes.ts';
import { CardSymbol, symbolFor } from './card-symbol.tsx';

interface Props extends CardShape {
  readonly card: Card;
  readonly look?: CardLook;
  /** The colour that a player chose when playing this card, if it is a wild. */
  readonly chosenColor?: Color | null;
  /** The number of identical Uno cards that this one stands for, when a hand is too large to show each copy. */
  readonly count?: number;
}

/** Renders a face-up Uno card. Its colour and value are always written out, and larger cards add a big symbol. */
export const CardFace = memo(function CardFace(props: Props): ReactElement {
  const { card, look = 'plain', chosenColor = null, count = 1, ...shape } = props;
  const theme = useTheme();
  const { width, height } = innerSizeOf(shape);
  const { isDark, background, ink, band, edge, ...paint } = paintOf(theme, card, look, chosenColor);
  const frame = { ...shape, look, isDark, background, edge };
  const times = count > 1 ? `×${count}` : '';
  if (height === 1) {
    return (
      <CardFrame {...frame} background={band.background}>
        <Text {...band.ink}>{firstThatFits(cardNames(card), width)}</Text>
      </CardFrame>
    );
  }

  const symbol = theme.hasBlocks ? symbolFor(card.value, { width, height: height - 2 }) : null;
  const margin = Number(width > 12);
  const isNamed = card.color === null && chosenColor !== null;
  const values = isNamed && card.value !== 'wild' ? wildNames(card) : valueNames(card);
  const value = (
    <Text {...ink}>{card.value === 'wild' && !isNamed ? '' : firstThatFits(values, width - 2 * margin)}</Text>
  );
  const topRow = shape.height < CARD_SIZES.small.height ? band : { background, ink };
  const middleRows = symbol === null ? 1 : symbol.length / 2;
  return (
    <CardFrame {...frame}>
      <Row paddingX={margin} justifyContent="space-between" backgroundColor={topRow.background}>
        <Text {...topRow.ink}>{firstThatFits(colorNames(card.color ?? chosenColor), width - times.length)}</Text>
        {count > 1 && <Text {...topRow.ink}>{times}</Text>}
      </Row>
      <Box flexGrow={1} paddingTop={Math.max(0, Math.floor((height - 2 - middleRows) / 2))} justifyContent="center">
        {symbol === null ? (
          value
        ) : (
          <CardSymbol pixels={symbol} ink={paint.symbol} background={card.color === null ? background : undefined} />
        )}
      </Box>
      {symbol !== null && (
        <Row paddingX={margin} justifyContent="flex-end">
          {value}
        </Row>
      )}
    </CardFrame>
  );
});
