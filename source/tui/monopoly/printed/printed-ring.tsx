import { Box } from 'ink';
import { type ReactElement, type ReactNode, useContext } from 'react';
import { clamp } from '../../../core/lists.ts';
import { TerminalContext } from '../../../terminal/context.ts';
import type { Size } from '../../../terminal/output/frame.ts';
import { ThemeContext } from '../../hooks/use-theme.ts';
import { type Theme, themeFor } from '../../theme.ts';
import { Ring } from '../board/ring.tsx';
import { layOutRing, MIN_TILE } from '../board/ring-layout.ts';
import { MIN_RING_WIDTH } from '../layout.ts';
import type { TileContent } from '../tiles/tile-content.ts';

const ROW_HEIGHT = 4;
const TILE_WIDTH = { usual: 7, max: 12 };

/** Returns the size at which to print a board: the window's width within limits, or a default without a window. */
export function printedRingSize(squares: number, window?: number): Size {
  const side = squares / 4 - 1;
  const across = (tile: number, least: number): number => Math.max(least, tile * (side + 2));
  const columns =
    window === undefined
      ? across(TILE_WIDTH.usual, 80)
      : clamp(window, across(MIN_TILE.width, MIN_RING_WIDTH), across(TILE_WIDTH.max, 80));
  return { columns, rows: 2 * ROW_HEIGHT + Math.max(9, side) };
}

/** Returns the colour theme for printing a picture of the board on the current terminal. */
export function usePrintedTheme(): Theme {
  return themeFor(useContext(TerminalContext).capabilities);
}

/** Renders a Monopoly board for command-line output, with the component's children centred in the middle. */
export function PrintedRing(props: { readonly tiles: TileContent[]; readonly children: ReactNode }): ReactElement {
  const { tiles, children } = props;
  const { columns, rows } = useContext(TerminalContext).size;
  return (
    <ThemeContext value={usePrintedTheme()}>
      <Ring tiles={tiles} ring={layOutRing(tiles.length / 4 - 1, columns, rows, rows - 2 * ROW_HEIGHT)}>
        <Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" gap={1}>
          {children}
        </Box>
      </Ring>
    </ThemeContext>
  );
}
