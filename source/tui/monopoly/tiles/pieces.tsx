import { Box, type BoxProps, Text } from 'ink';
import type { ReactElement } from 'react';
import { SeatChip } from '../../components/players/seat-chip.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { seatColor } from '../../theme.ts';
import type { Piece } from './tile-content.ts';

interface Props extends BoxSize {
  readonly pieces: readonly Piece[];
  readonly align: BoxProps['alignItems'];
}

/** Returns the size at which to draw a group of pieces: the largest that fits them all in the given area. */
export function sizeOfPieces(count: number, { width, height }: BoxSize): BoxSize {
  if (count === 0) return { width: 0, height: 0 };
  if (3 * count + 2 <= width) return { width: 3 * count + 2, height: height >= 4 ? 3 : 1 };
  const rows = Math.min(height, Math.ceil(count / Math.max(1, width - 2)));
  return { width: Math.min(width, Math.ceil(count / rows) + 2), height: rows };
}

/** Renders the pieces on a square at the bottom of an area, on a dark background that stands out from the board. */
export function Pieces({ pieces, align, width, height }: Props): ReactElement {
  const theme = useTheme();
  const size = sizeOfPieces(pieces.length, { width, height });
  const isNarrow = size.width < 3 * pieces.length + 2;
  const isTall = size.height === 3 && !isNarrow;
  const isLifted = height > size.height && pieces.some((piece) => piece.isLifted);
  const rim = (seat: number, block: string): ReactElement | false =>
    isTall && theme.hasBlocks && <Text color={seatColor(theme, seat)}>{block.repeat(3)}</Text>;
  return (
    <Box position="absolute" {...{ width, height }} flexDirection="column" justifyContent="flex-end" alignItems={align}>
      <Box
        {...size}
        flexShrink={0}
        paddingX={Number((size.width - 2) * size.height >= pieces.length)}
        flexWrap="wrap"
        justifyContent="center"
        marginBottom={Number(isLifted)}
        backgroundColor={theme.backgrounds.screen}
      >
        {pieces.map(({ seat, letter }) => (
          <Box key={seat} flexDirection="column" justifyContent="center" height={isTall ? 3 : 1}>
            {rim(seat, '▄')}
            <SeatChip {...{ seat, letter, isNarrow }} />
            {rim(seat, '▀')}
          </Box>
        ))}
      </Box>
    </Box>
  );
}
