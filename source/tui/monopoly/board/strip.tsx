import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, splitEvenly, windowStart, wrapAround } from '../../../core/lists.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type Mark, Picture } from '../../components/text/picture.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle, seatColor } from '../../theme.ts';
import { RowTile } from '../tiles/row-tile.tsx';
import type { TileContent } from '../tiles/tile-content.ts';
import { squareColor } from './square-style.ts';

const TILE_WIDTH = 9;

interface StripProps extends BoxSize {
  readonly tiles: readonly TileContent[];
  readonly focus: number;
}

/**
 * Renders part of the Monopoly board as a single row of squares, for windows too small for the whole board. Pieces move
 * from left to right. The row includes the highlighted square, with more squares ahead of it than behind it.
 */
export const Strip = memo(function Strip({ tiles, focus, width, height }: StripProps): ReactElement {
  const count = Math.min(tiles.length, Math.max(5, Math.floor(width / TILE_WIDTH)));
  const first = focus - Math.floor(count / 3);
  return (
    <Box flexShrink={0}>
      {splitEvenly(width, count).map((tileWidth, place) => {
        const tile = at(tiles, wrapAround(first + place, tiles.length));
        return <RowTile key={tile.square.index} tile={tile} width={tileWidth} height={height} isTop />;
      })}
    </Box>
  );
});

/** The height of the board's mini-map, in rows. */
export const MAP_ROWS = 2;

interface MapProps {
  readonly tiles: readonly TileContent[];
  readonly focus: number;
  readonly width: number;
}

/** Renders a mini-map of the board. Each square is one column: its colour or a piece, above its owner's letter. */
export const MiniMap = memo(function MiniMap({ tiles, focus, width }: MapProps): ReactElement {
  const theme = useTheme();
  const count = Math.min(tiles.length, width);
  const first = windowStart(tiles.length, count, focus);
  const markAt = (x: number, y: number): Mark => {
    const { square, letter, color, pieces = [], isFocused } = at(tiles, first + x);
    const [piece] = pieces;
    if (y === 1) return letter === '' ? { text: '·', ...theme.muted } : { text: letter, color };
    if (piece !== undefined)
      return {
        text: pieces.length > 1 ? String(pieces.length) : piece.letter,
        ...filledStyle(theme, seatColor(theme, piece.seat)),
      };
    if (isFocused) return { text: '▼', ...theme.accent };
    return square instanceof PropertySquare
      ? { text: theme.isPainted ? '▄' : '━', color: squareColor(theme, square) }
      : { text: ' ' };
  };
  return (
    <Box flexShrink={0} justifyContent="center" backgroundColor={theme.backgrounds.screen}>
      <Picture width={count} height={MAP_ROWS} markAt={markAt} />
    </Box>
  );
});
