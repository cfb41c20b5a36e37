import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { range } from '../../../core/lists.ts';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle, seatColor } from '../../theme.ts';
import { PIECE_PICTURE, pictureOfPiece } from './piece-pictures.ts';
import type { Piece } from './tile-content.ts';

/** The size of a piece that is drawn as a picture, with its letter at the left. */
const FIGURE = { width: 1 + PIECE_PICTURE.width, height: PIECE_PICTURE.height };

interface Props extends BoxSize {
  readonly pieces: readonly Piece[];
  readonly align: BoxProps['alignItems'];
}

/** Returns how many pieces of a group are drawn as pictures: as many as leave room for the letters of the others. */
function countFigures(pieces: readonly Piece[], { width, height }: BoxSize): number {
  if (height < FIGURE.height || pieces[0]?.picture === undefined) return 0;
  return range(pieces.length + 1).findLast((figures) => widthWithFigures(pieces.length, figures) <= width) ?? 0;
}

function widthWithFigures(count: number, figures: number): number {
  return figures * FIGURE.width + Math.ceil((count - figures) / FIGURE.height);
}

/** Returns the size at which to draw a group of pieces: the largest that fits them all in the given area. */
export function sizeOfPieces(pieces: readonly Piece[], area: BoxSize): BoxSize {
  const { width, height } = area;
  const count = pieces.length;
  const figures = countFigures(pieces, area);
  if (count === 0) return { width: 0, height: 0 };
  if (figures > 0) return { width: widthWithFigures(count, figures), height: FIGURE.height };
  if (3 * count + 2 <= width) return { width: 3 * count + 2, height: 1 };
  const rows = Math.min(height, Math.ceil(count / Math.max(1, width - 2)));
  return { width: Math.min(width, Math.ceil(count / rows) + 2), height: rows };
}

/** Renders the pieces on a square at the bottom of an area: as pictures, or as letters on a plate that stands out. */
export function Pieces({ pieces, align, width, height }: Props): ReactElement {
  const theme = useTheme();
  const size = sizeOfPieces(pieces, { width, height });
  const figures = countFigures(pieces, { width, height });
  const isNarrow = figures > 0 || size.width < 3 * pieces.length + 2;
  const isLifted = height > size.height && pieces.some((piece) => piece.isLifted);
  return (
    <Box position="absolute" {...{ width, height }} flexDirection="column" justifyContent="flex-end" alignItems={align}>
      <Box
        {...size}
        flexDirection={figures > 0 ? 'column' : 'row'}
        flexShrink={0}
        paddingX={Number(figures === 0 && (size.width - 2) * size.height >= pieces.length)}
        flexWrap="wrap"
        justifyContent="center"
        marginBottom={Number(isLifted)}
        backgroundColor={theme.backgrounds.screen}
      >
        {pieces.map(({ seat, letter, picture = '' }, place) =>
          place < figures ? (
            <Text key={seat} {...filledStyle(theme, seatColor(theme, seat))} inverse={false}>
              {pictureOfPiece(picture)
                .map((row, y) => (y === 0 ? letter : ' ') + row)
                .join('\n')}
            </Text>
          ) : (
            <SeatChip key={seat} {...{ seat, letter, isNarrow }} />
          ),
        )}
      </Box>
    </Box>
  );
}
