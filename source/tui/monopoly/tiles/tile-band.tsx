import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { firstThatFits } from '../../../core/width.ts';
import { HOTEL } from '../../../games/monopoly/rules/rule-sets.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { bandStyle, filledStyle } from '../../theme.ts';
import { squareColor, squareSymbol } from '../board/square-style.ts';
import { tileShade } from './tile-content.ts';

interface Props extends BoxSize {
  readonly square: Square;
  /** What to write on a street's band instead of its houses, when those have pictures beside it. */
  readonly text?: string;
}

/** Renders a square's edge that faces the board's centre: a street's colour band and houses, or else a symbol. */
export function TileBand({ square, text, width, height }: Props): ReactElement {
  const theme = useTheme();
  const color = squareColor(theme, square);
  const sign = squareSymbol(square);
  const signs = sign.repeat(width > 4 ? width - 2 : 1);
  const isStreet = square instanceof PropertySquare;
  const { background, ink } = bandStyle(theme, isStreet ? tileShade(theme, square, color) : color);
  return (
    <Box
      {...{ width, height }}
      flexShrink={0}
      alignItems="center"
      justifyContent="center"
      backgroundColor={isStreet ? background : undefined}
    >
      {isStreet && square.houses > 0 && <Text {...ink}>{text ?? buildings(square.houses, width, height)}</Text>}
      {!isStreet && square instanceof BuyableSquare && (
        <Text {...theme.onPaper.text}>{Array(height).fill(signs).join('\n')}</Text>
      )}
      {!(square instanceof BuyableSquare) && sign !== '' && (
        <Text {...(theme.isPainted ? filledStyle(theme, color) : ink)}>
          {firstThatFits([` ${sign} `, `${sign} `, sign], width)}
        </Text>
      )}
    </Box>
  );
}

/** Returns the text for a street's buildings: a row of house symbols, two rows if narrow, or else just a count. */
function buildings(houses: number, width: number, height: number): string {
  if (houses === HOTEL) return firstThatFits(['HOTEL', '■H'], width);
  const row = Array<string>(houses).fill('▲');
  if (width < 5 && height > 1 && houses > 2) return `▲▲\n${row.slice(2).join('')}`;
  return firstThatFits([...(width > 8 ? [row.join(' ')] : []), row.join(''), `▲${houses}`], width);
}
