import { Box, Text } from 'ink';
import { type ReactElement, useContext } from 'react';
import { at } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { TerminalContext } from '../../terminal/context.ts';
import type { Size } from '../../terminal/frame.ts';
import { ThemeContext } from '../hooks/use-theme.ts';
import { themeFor } from '../theme.ts';
import { Board } from './board/board.tsx';
import type { TileContent } from './board/tile-props.ts';
import { layOutRing } from './layout.ts';

const DEPTH = 4;
const SHADES = [
  { letter: '░', hue: 'cyan' },
  { letter: '▒', hue: 'green' },
  { letter: '▓', hue: 'orange' },
  { letter: '█', hue: 'red' },
] as const;

/** The size at which a board's heat map is drawn. */
export function heatMapSize({ squares }: Table): Size {
  const side = squares.length / 4 - 1;
  return { columns: Math.max(80, 7 * (side + 2)), rows: 2 * DEPTH + Math.max(9, side) };
}

/** The board, with each square tagged and shaded by its share of the landings. */
export function HeatMap({
  table,
  shares,
}: {
  readonly table: Table;
  readonly shares: readonly number[];
}): ReactElement {
  const { size, capabilities } = useContext(TerminalContext);
  const theme = themeFor(capabilities);
  const ranked = shares.toSorted((a, b) => a - b);
  const tiles = table.squares.map((square): TileContent => {
    const share = at(shares, square.index);
    const { letter, hue } = at(SHADES, Math.floor((ranked.indexOf(share) * SHADES.length) / ranked.length));
    return { square, letter, figure: (100 * share).toFixed(1), color: theme.hues[hue] };
  });
  return (
    <ThemeContext value={theme}>
      <Board tiles={tiles} ring={layOutRing(tiles.length / 4 - 1, size.columns, size.rows, size.rows - 2 * DEPTH)}>
        <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
          <Text {...theme.text} bold>
            Share of landings, in per cent
          </Text>
          <Text {...theme.muted}>
            {'fewest '}
            {SHADES.map(({ letter, hue }) => (
              <Text key={letter} color={theme.hues[hue]}>
                {letter.repeat(2)}
              </Text>
            ))}
            {' most'}
          </Text>
        </Box>
      </Board>
    </ThemeContext>
  );
}
