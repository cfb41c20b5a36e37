import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, windowStart } from '../../../core/lists.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { type Mark, Picture } from '../../components/picture.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { band, filled, seatColor } from '../../theme.ts';
import { squareColor, squareSign } from '../square-look.ts';
import type { TileContent } from './tile-props.ts';

/** The rows that the map takes. */
export const MAP_ROWS = 2;

interface Props {
  readonly tiles: readonly TileContent[];
  readonly focus: number;
  readonly width: number;
}

/** The whole board beside a strip, a column for each square: the pieces, and below them each square's colour and owner. */
export const MiniMap = memo(function MiniMap({ tiles, focus, width }: Props): ReactElement {
  const theme = useTheme();
  const count = Math.min(tiles.length, width);
  const first = windowStart(tiles.length, count, focus);
  const markAt = (x: number, y: number): Mark => {
    const { square, letter, pieces = [], isFocused } = at(tiles, first + x);
    const [piece] = pieces;
    if (y === 0) {
      if (piece === undefined) return { text: isFocused ? '▼' : ' ', ...theme.accent };
      return {
        text: pieces.length > 1 ? String(pieces.length) : piece.letter,
        ...filled(theme, seatColor(theme, piece.seat)),
      };
    }
    if (!(square instanceof PropertySquare))
      return { text: letter || squareSign(square) || '·', ...theme.onPaper.muted, backgroundColor: theme.grounds.tile };
    const { ground, ink } = band(theme, squareColor(theme, square));
    return { text: letter || (theme.isPainted ? ' ' : '━'), ...ink, backgroundColor: ground };
  };
  return (
    <Box flexShrink={0} justifyContent="center">
      <Picture width={count} height={MAP_ROWS} markAt={markAt} />
    </Box>
  );
});
