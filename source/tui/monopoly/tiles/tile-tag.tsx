import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { firstThatFits, widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { keyed } from '../../react-keys.ts';
import { bandStyle } from '../../theme.ts';
import { MIN_TILE } from '../board/ring-layout.ts';
import { type TileProps, tileShade } from './tile-content.ts';

interface Props extends TileProps {
  /** The number of columns to leave free, if possible, between a board square's price or rent and its neighbour's. */
  readonly gap?: number;
}

/** Renders a board square's outer edge: a mark such as "GIVE", the price, or the owner's initial and the rent. */
export function TileTag(props: Props): ReactElement {
  const { tile, width, height } = props;
  const { square, color, mark } = tile;
  const theme = useTheme();
  const { background, ink } =
    mark !== undefined
      ? {
          background: theme.backgrounds.screen,
          ink: theme.isPainted ? { ...theme[mark.role], bold: true } : theme.selected,
        }
      : color === undefined
        ? { background: undefined, ink: theme.onPaper.muted }
        : bandStyle(theme, tileShade(theme, square, color));
  const rows = mark === undefined ? figureRows(props) : [fitMark(mark.wordings, props)];
  return (
    <Box
      {...{ width, height }}
      flexShrink={0}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      backgroundColor={background}
    >
      {keyed(rows).map(([key, row]) => (
        <Text key={key} {...ink}>
          {row}
        </Text>
      ))}
    </Box>
  );
}

/** Returns the wording of a square's mark that fits. It may fill the gap, so that -200 is never cut to -20. */
function fitMark(wordings: readonly string[], { width, gap = 0 }: Props): string {
  return wordings.find((text) => widthOf(text) + gap <= width) ?? firstThatFits(wordings, width);
}

/** Returns the rows of text for a board square's owner initial and price or rent, abbreviated as needed to fit. */
function figureRows({ tile, width, height, gap = 0 }: Props): string[] {
  const { letter, figure, isMortgaged, currencySymbol = '' } = tile;
  // On a phone's top and bottom rows, the rents of neighbours would run together.
  if (letter !== '' && width < MIN_TILE.width && gap > 0) return [isMortgaged ? `${letter}×` : letter];
  const bare = figure.replaceAll(',', '').replace(' ', '');
  const digits = bare.replace(currencySymbol.trim(), '');
  const figures = isMortgaged ? [figure, 'mortg.', 'mtg'] : [figure, bare, digits];
  const thousands = digits.replace(/^(-?\d+)\d{3}$/, '$1k');
  const spaced = figures.slice(0, isMortgaged ? 3 : 2).map((text) => `${letter} ${text}`.trim());
  // Never put a deed owner's initial directly before a currency symbol such as R$, which it would seem to be part of.
  const squeezed = [...figures, thousands]
    .filter((text) => isMortgaged || !/^\p{L}/u.test(letter && text))
    .map((text) => letter + text);
  const inOneRow = [...spaced, ...squeezed.slice(0, -1)].find((text) => widthOf(text) + gap <= width);
  return height > 1 && letter !== ''
    ? [letter, firstThatFits([...figures, thousands], width)]
    : [inOneRow ?? firstThatFits(squeezed, width)];
}
