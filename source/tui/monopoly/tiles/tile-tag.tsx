import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { firstThatFits, widthOf } from '../../../core/width.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { band } from '../../theme.ts';
import { type TileProps, tileShade } from './tile-content.ts';

interface Props extends TileProps {
  /** The columns that it keeps clear of its neighbour's, if it can. */
  readonly gap?: number;
}

/** A tile's outer edge: a mark, or the owner's letter and the rent on the owner's colour, or the plain price. */
export function TileTag(props: Props): ReactElement {
  const { square, color, mark, width, height } = props;
  const theme = useTheme();
  const { ground, ink } =
    mark !== undefined
      ? { ground: theme.grounds.screen, ink: theme.isPainted ? theme.accent : theme.selected }
      : color === undefined
        ? { ground: undefined, ink: theme.onPaper.muted }
        : band(theme, tileShade(theme, square, color));
  const rows = mark === undefined ? figureRows(props) : [mark];
  return (
    <Box
      {...{ width, height }}
      flexShrink={0}
      flexDirection="column"
      alignItems="center"
      justifyContent="center"
      backgroundColor={ground}
    >
      {rows.map((row) => (
        <Text key={row} {...ink}>
          {row}
        </Text>
      ))}
    </Box>
  );
}

/** The owner's letter and the figure, shortened as far as the tag needs. */
function figureRows({ letter, figure, currencySymbol = '', width, height, gap = 0 }: Props): string[] {
  const isMortgaged = figure === 'mortgaged';
  const bare = figure.replaceAll(',', '').replace(' ', '');
  const digits = bare.replace(currencySymbol.trim(), '');
  const figures = isMortgaged ? [figure, 'mortg.', 'mtg'] : [figure, bare, digits];
  const thousands = digits.replace(/^(-?\d+)\d{3}$/, '$1k');
  const spaced = figures.slice(0, isMortgaged ? 3 : 2).map((text) => `${letter} ${text}`.trim());
  // Run together with a sign such as R$, the owner's letter would seem part of it.
  const squeezed = [...figures, thousands]
    .filter((text) => isMortgaged || !/^\p{L}/u.test(letter && text))
    .map((text) => letter + text);
  const inOneRow = [...spaced, ...squeezed.slice(0, -1)].find((text) => widthOf(text) + gap <= width);
  return height > 1 && letter !== ''
    ? [letter, firstThatFits([...figures, thousands], width)]
    : [inOneRow ?? firstThatFits(squeezed, width)];
}
