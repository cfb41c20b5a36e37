import { Box } from 'ink';
import { memo, type ReactElement, type ReactNode } from 'react';
import { at } from '../../../core/lists.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { useTheme } from '../../hooks/use-theme.ts';
import type { RingLayout } from '../layout.ts';
import { CornerTile } from '../tiles/corner-tile.tsx';
import { RowTile } from '../tiles/row-tile.tsx';
import { SideTile } from '../tiles/side-tile.tsx';
import type { TileContent } from '../tiles/tile-content.ts';

interface Props {
  /** What to draw on each square of the board, in order from GO. */
  readonly tiles: readonly TileContent[];
  readonly ring: RingLayout;
}

/** Renders the board as a ring of tiles around its children. GO is at the bottom right, and play goes clockwise. */
export function Ring({ tiles, ring, children }: Props & { readonly children: ReactNode }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <TileRow {...{ tiles, ring }} isTop />
      <Box flexShrink={0}>
        <TileColumn {...{ tiles, ring }} isLeft />
        <Box {...ring.inside} flexShrink={0} backgroundColor={theme.backgrounds.felt}>
          {children}
        </Box>
        <TileColumn {...{ tiles, ring }} isLeft={false} />
      </Box>
      <TileRow {...{ tiles, ring }} isTop={false} />
    </Box>
  );
}

const TileRow = memo(function TileRow({ tiles, ring, isTop }: Props & { readonly isTop: boolean }): ReactElement {
  const edge = tiles.length / 4;
  const height = isTop ? ring.topHeight : ring.bottomHeight;
  return (
    <Box flexShrink={0}>
      {ring.widths.map((width, place) => {
        const tile = at(tiles, isTop ? 2 * edge + place : edge - place);
        // A custom board may have a deed or a tax in a corner, which is then drawn like a non-corner square.
        const isPlain = !(tile.square instanceof BuyableSquare || tile.square instanceof TaxSquare);
        return place % edge === 0 && isPlain ? (
          <CornerTile key={tile.square.index} {...tile} {...{ width, height, isTop }} isLeft={place === 0} />
        ) : (
          <RowTile key={tile.square.index} {...tile} {...{ width, height, isTop }} />
        );
      })}
    </Box>
  );
});

const TileColumn = memo(function TileColumn({
  tiles,
  ring,
  isLeft,
}: Props & { readonly isLeft: boolean }): ReactElement {
  const edge = tiles.length / 4;
  const width = isLeft ? ring.leftWidth : ring.rightWidth;
  return (
    <Box flexDirection="column" flexShrink={0}>
      {ring.heights.map((height, place) => {
        const tile = at(tiles, isLeft ? 2 * edge - 1 - place : 3 * edge + 1 + place);
        return (
          <SideTile key={tile.square.index} {...tile} {...{ width, height, isLeft }} isLast={place === edge - 2} />
        );
      })}
    </Box>
  );
});
