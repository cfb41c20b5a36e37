import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { Clickable } from '../../components/controls/clickable.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { shortName } from '../board/short-names.ts';
import { BuildingPictures } from './building-pictures.tsx';
import { Pieces, sizeOfPieces } from './pieces.tsx';
import { TileBand } from './tile-band.tsx';
import { picturedHouses, type TileProps, tileBackground } from './tile-content.ts';
import { TileName } from './tile-name.tsx';
import { RowOutline } from './tile-outline.tsx';
import { TileTag } from './tile-tag.tsx';

/** The width below which a name that is broken over two rows is harder to read than its first letters. */
const MIN_HYPHENATED_WIDTH = 5;

/** Renders a square in the board's top or bottom row: from the outside in, price or rent, name and colour band. */
export const RowTile = memo(function RowTile(props: TileProps & { readonly isTop: boolean }): ReactElement {
  const { tile, width, height, isTop } = props;
  const { square, pieces = [], onClick } = tile;
  const theme = useTheme();
  // A square's name leaves one column free before the next square. Themes with borders draw the border there.
  const gutter = Number(!theme.isPainted);
  const houses = picturedHouses(tile);
  const buildingRows = houses > 0 ? 2 : 0;
  const body = { width: width - gutter, height: height - 2 - buildingRows };
  const isCrowded = pieces.length > body.width * body.height;
  const nameRows = Math.min(3, body.height - sizeOfPieces(pieces, body).height);
  // A piece and buildings together leave the name no row of its own, so it goes on the colour band.
  const displacedName = nameRows > 0 ? '' : shortName(tile.label, body.width, 1).join('');
  return (
    <Clickable
      {...{ width, height }}
      backgroundColor={tileBackground(theme, tile)}
      onClick={() => onClick?.(square.index)}
    >
      <RowOutline square={square} isTop={isTop} />
      <Box flexDirection={isTop ? 'column' : 'column-reverse'} marginLeft={gutter}>
        <TileTag tile={tile} width={body.width} height={1} gap={1 - gutter} />
        <Box {...body} flexDirection="column" flexShrink={0}>
          <Box flexDirection="column" alignItems="center" marginTop={Number(nameRows > 2 && body.height > 3)}>
            <TileName tile={tile} width={width - 1} height={Math.min(width < MIN_HYPHENATED_WIDTH ? 1 : 2, nameRows)} />
          </Box>
          {pieces.length > 0 && !isCrowded && <Pieces pieces={pieces} {...body} align="center" />}
        </Box>
        {buildingRows > 0 && <BuildingPictures houses={houses} width={body.width} height={buildingRows} />}
        <TileBand square={square} width={body.width} height={1} text={houses > 0 ? displacedName : undefined} />
      </Box>
      {isCrowded && <Pieces {...{ pieces, width, height }} align="center" />}
    </Clickable>
  );
});
