import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { firstThatFits } from '../../../core/width.ts';
import type { Card, Color } from '../../../games/uno/card.ts';
import { Row } from '../../components/layout/row.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle, type Style, type Theme } from '../../theme.ts';
import { CardFrame, type CardLook, type CardShape, innerSizeOf } from './card-frame.tsx';
import { cardNames, colorNames, valueNames } from './card-names.ts';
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
  const colors = look === 'faded' ? theme.fadedCards : theme.cards;
  const { background, ink: bold } = bandStyle(theme, colors[card.color ?? 'wild']);
  const ink = look === 'faded' && !theme.isPainted ? { ...bold, bold: false, dimColor: true } : bold;
  const frame = { ...shape, look, background, edge: edgeOf(theme, props, ink) };
  const times = count > 1 ? `×${count}` : '';
  if (height === 1) {
    return (
      <CardFrame {...frame}>
        <Text {...ink}>{firstThatFits(cardNames(card), width)}</Text>
      </CardFrame>
    );
  }

  const symbol = theme.hasBlocks ? symbolFor(card.value, { width, height: height - 2 }) : null;
  const margin = Number(width > 12);
  const isNamed = card.color === null && chosenColor !== null;
  const values = isNamed && card.value === 'wild4' ? ['Wild +4', '+4'] : valueNames(card);
  const value = (
    <Text {...ink}>{card.value === 'wild' && !isNamed ? '' : firstThatFits(values, width - 2 * margin)}</Text>
  );
  const middleRows = symbol === null ? 1 : symbol.length / 2;
  return (
    <CardFrame {...frame}>
      <Row paddingX={margin} justifyContent="space-between">
        <Text {...ink}>{firstThatFits(colorNames(card.color ?? chosenColor), width - times.length)}</Text>
        {count > 1 && <Text {...ink}>{times}</Text>}
      </Row>
      <Box flexGrow={1} paddingTop={Math.max(0, Math.floor((height - 2 - middleRows) / 2))} justifyContent="center">
        {symbol === null ? (
          value
        ) : (
          <CardSymbol
            pixels={symbol}
            ink={look === 'faded' && theme.isPainted ? theme.muted : ink}
            background={card.color === null ? background : undefined}
          />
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

function edgeOf(theme: Theme, { card, look, chosenColor }: Props, ink: Style): Style {
  if (look === 'selected' && !theme.isPainted) return { bold: true };
  // A selected yellow card gets an orange border, since the usual gold border would not show against it.
  if (look === 'selected') return { color: card.color === 'yellow' ? theme.hues.orange : theme.accent.color };
  if (card.color === null && chosenColor) return { color: theme.cards[chosenColor] };
  return theme.isPainted
    ? { color: look === 'faded' ? theme.hues.grey : theme.backgrounds.paper }
    : { ...ink, bold: false };
}
