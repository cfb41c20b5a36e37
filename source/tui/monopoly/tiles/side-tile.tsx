import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { Clickable } from '../../components/controls/clickable.tsx';
import { useTheme } from '../../hooks/use-theme.ts';
import { BuildingPictures, TALL_BUILDINGS_WIDTH } from './building-pictures.tsx';
import { Pieces, sizeOfPieces } from './pieces.tsx';
import { TileBand } from './tile-band.tsx';
import { picturedHouses, type TileProps, tileBackground } from './tile-content.ts';
import { TileName } from './tile-name.tsx';
import { SideOutline } from './tile-outline.tsx';
import { TileTag } from './tile-tag.tsx';

interface Props extends TileProps {
  readonly isLeft: boolean;
  readonly isLast: boolean;
}

/** Renders a square on the board's left or right: its name, its price or rent, and a colour band on the inner edge. */
export const SideTile = memo(function SideTile(props: Props): ReactElement {
  const { tile, width, isLeft, isLast } = props;
  const { square, pieces = [], onClick } = tile;
  const theme = useTheme();
  const wall = Number(!theme.isPainted);
  const isRuled = !theme.isPainted && props.height > 1 && !isLast;
  // On a board square that is two rows high, the price or rent is drawn over the bottom border.
  const height = props.height - Number(isRuled && props.height > 2);
  const houses = picturedHouses(tile);
  const buildingsWidth = houses > 0 ? TALL_BUILDINGS_WIDTH : 0;
  const bandWidth = houses > 0 ? 1 : width < 21 ? 2 : 3;
  // Each square has a band along the edge that faces the board's centre. A street's band extends over the square's
  // border line, to make space for houses. Other bands are narrower, so that their symbols do not hide the border.
  const hasHouses = square instanceof PropertySquare;
  const isTagBeside = height === 1 || width >= 21;
  const tagWidth = !isTagBeside ? 8 - wall : width < 15 ? 5 : width < 26 ? 6 : 8;
  const body = { width: width - wall - bandWidth - buildingsWidth - (isTagBeside ? tagWidth : 0), height };
  // Draw the players' pieces beside the square's price if they fit there, so that the price stays visible. If the
  // square is only one row high, the square's name is shortened to make space for the pieces.
  const floor =
    !isTagBeside && pieces.length <= body.width - tagWidth ? { width: body.width - tagWidth, height } : body;
  const isCrowded = pieces.length > body.width * body.height;
  const group = sizeOfPieces(pieces, floor);
  const isNameBeside = height === 1 || group.height === height;
  const nameWidth = body.width - 1 - (isNameBeside ? group.width : Number(width > 16 && houses === 0));
  const nameRows = isTagBeside ? Math.min(2, height - (isNameBeside ? 0 : group.height)) : height - 1;
  const [outer, inner] = isLeft ? (['flex-start', 'flex-end'] as const) : (['flex-end', 'flex-start'] as const);
  return (
    <Clickable
      width={width}
      height={props.height}
      backgroundColor={tileBackground(theme, tile)}
      onClick={() => onClick?.(square.index)}
    >
      <SideOutline {...{ square, isLeft, isRuled }} />
      <Box flexDirection={isLeft ? 'row' : 'row-reverse'} width={width - wall} marginLeft={isLeft ? wall : 0}>
        {isTagBeside && <TileTag tile={tile} width={tagWidth} height={height} />}
        <Box {...body} flexDirection="column" flexShrink={0} alignItems={outer}>
          <Box
            flexDirection="column"
            flexGrow={1}
            alignItems={outer}
            justifyContent={pieces.length > 0 ? 'flex-start' : 'center'}
            {...(isLeft ? { marginLeft: 1 } : { marginRight: 1 })}
          >
            <TileName tile={tile} width={nameWidth} height={Math.min(nameWidth < 6 ? 1 : 2, nameRows)} />
          </Box>
          {!isTagBeside && <TileTag tile={tile} width={tagWidth} height={1} />}
          {pieces.length > 0 && !isCrowded && (
            <Box position="absolute" {...body} justifyContent={inner}>
              <Box {...floor}>
                <Pieces pieces={pieces} {...floor} align={inner} />
              </Box>
            </Box>
          )}
        </Box>
        {houses > 0 && <BuildingPictures houses={houses} width={buildingsWidth} height={height} />}
        <TileBand
          square={square}
          text={houses > 0 ? '' : undefined}
          width={hasHouses ? bandWidth : bandWidth - wall}
          height={height}
        />
      </Box>
      {isCrowded && <Pieces {...{ pieces, width, height }} align="center" />}
    </Clickable>
  );
});
