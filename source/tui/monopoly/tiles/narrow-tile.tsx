import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { Clickable } from '../../components/controls/clickable.tsx';
import { Cell } from '../../components/layout/cell.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { filledStyle } from '../../theme.ts';
import { Pieces, sizeOfPieces } from './pieces.tsx';
import { TileBand } from './tile-band.tsx';
import { type TileProps, tileBackground } from './tile-content.ts';
import { TileName } from './tile-name.tsx';
import { TileTag } from './tile-tag.tsx';

const BAND_WIDTH = 2;

/** Renders a square on the left or right of a phone's board: its name above its price or rent, and a colour band. */
export const NarrowTile = memo(function NarrowTile(props: TileProps & { readonly isLeft: boolean }): ReactElement {
  const { tile, height, isLeft } = props;
  const { square, pieces = [], letter, color, onClick } = tile;
  const theme = useTheme();
  const width = props.width - BAND_WIDTH;
  // A square that is one row high has room for only the owner's letter beside its name.
  const isFlat = height === 1;
  const hasLetter = isFlat && color !== undefined && tile.mark === undefined;
  const name = { width: width - Number(hasLetter), height: Math.max(1, height - 1) };
  const nameRows = name.height - sizeOfPieces(pieces, name).height;
  return (
    <Clickable
      width={props.width}
      height={height}
      flexDirection={isLeft ? 'row' : 'row-reverse'}
      backgroundColor={tileBackground(theme, tile)}
      onClick={() => onClick?.(square.index)}
    >
      {hasLetter && <Cell {...filledStyle(theme, color)}>{letter}</Cell>}
      <Box flexDirection="column" flexShrink={0}>
        {!(isFlat && tile.mark !== undefined) && (
          <Box {...name} flexDirection="column" flexShrink={0} alignItems="center">
            <TileName tile={tile} width={name.width} height={Math.min(2, nameRows)} />
            {pieces.length > 0 && <Pieces pieces={pieces} {...name} align="center" />}
          </Box>
        )}
        {(!isFlat || tile.mark !== undefined) && <TileTag tile={tile} width={width} height={1} />}
      </Box>
      <TileBand square={square} width={BAND_WIDTH} height={height} />
    </Clickable>
  );
});
