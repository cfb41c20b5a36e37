import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { at } from '../../../core/lists.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import { CornerTile } from '../tiles/corner-tile.tsx';
import { NarrowTile } from '../tiles/narrow-tile.tsx';
import { RowTile } from '../tiles/row-tile.tsx';
import { SideTile } from '../tiles/side-tile.tsx';
import type { TileContent } from '../tiles/tile-content.ts';
import type { RingLayout } from './ring-layout.ts';

/** The width below which a square on the board's left or right cannot have its name beside its price. */
const MIN_SIDE_TILE_WIDTH = 12;

interface Props {
  /** What to draw on each square: for the ring in order from GO, and for one side in the order of drawing. */
  readonly tiles: readonly TileContent[];
  readonly ring: RingLayout;
}

/** Renders the board as a ring of tiles around its children. GO is at the bottom right, and play goes clockwise. */
export function Ring({ tiles, ring, children }: Props & { readonly children: ReactNode }): ReactElement {
  const theme = useTheme();
  const edge = tiles.length / 4;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <TileRow tiles={tiles.slice(2 * edge, 3 * edge + 1)} ring={ring} isTop />
      <Box flexShrink={0}>
        <TileColumn tiles={tiles.slice(edge + 1, 2 * edge).reverse()} ring={ring} isLeft />
        <Box {...ring.inside} flexShrink={0} backgroundColor={theme.backgrounds.felt}>
          {children}
        </Box>
        <TileColumn tiles={tiles.slice(3 * edge + 1)} ring={ring} isLeft={false} />
      </Box>
      <TileRow tiles={tiles.slice(0, edge + 1).reverse()} ring={ring} isTop={false} />
    </Box>
  );
}

/** Returns whether one side of the board has the same layout and the same tiles as before. */
function isSameSide(before: Props, after: Props): boolean {
  return before.ring === after.ring && after.tiles.every((tile, place) => tile === before.tiles[place]);
}

const TileRow = memo(function TileRow({ tiles, ring, isTop }: Props & { readonly isTop: boolean }): ReactElement {
  const height = isTop ? ring.topHeight : ring.bottomHeight;
  return (
    <Box flexShrink={0}>
      {ring.widths.map((width, place) => {
        const tile = at(tiles, place);
        // A custom board may have a deed or a tax in a corner, which is then drawn like a non-corner square.
        const isPlain = !(tile.square instanceof BuyableSquare || tile.square instanceof TaxSquare);
        return place % (tiles.length - 1) === 0 && isPlain ? (
          <CornerTile
            key={tile.square.index}
            tile={tile}
            width={width}
            height={height}
            isTop={isTop}
            isLeft={place === 0}
          />
        ) : (
          <RowTile key={tile.square.index} tile={tile} width={width} height={height} isTop={isTop} />
        );
      })}
    </Box>
  );
}, isSameSide);

const TileColumn = memo(function TileColumn({
  tiles,
  ring,
  isLeft,
}: Props & { readonly isLeft: boolean }): ReactElement {
  const width = isLeft ? ring.leftWidth : ring.rightWidth;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {ring.heights.map((height, place) => {
        const tile = at(tiles, place);
        const isLast = place === tiles.length - 1;
        const Tile = width < MIN_SIDE_TILE_WIDTH ? NarrowTile : SideTile;
        return <Tile key={tile.square.index} {...{ tile, width, height, isLeft, isLast }} />;
      })}
    </Box>
  );
}, isSameSide);
