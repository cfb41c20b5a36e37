import { Box } from 'ink';
import { memo, type ReactElement } from 'react';
import { at, shareOut, wrapAround } from '../../../core/lists.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';
import { RowTile } from './row-tile.tsx';
import type { TileContent } from './tile-props.ts';

const TILE_WIDTH = 9;

interface Props extends BoxSize {
  readonly tiles: readonly TileContent[];
  readonly focus: number;
}

/** Where no ring fits: the squares near one of them, left to right in the order of play, with more ahead than behind. */
export const Strip = memo(function Strip({ tiles, focus, width, height }: Props): ReactElement {
  const count = Math.min(tiles.length, Math.max(5, Math.floor(width / TILE_WIDTH)));
  const first = focus - Math.floor(count / 3);
  return (
    <Box flexShrink={0}>
      {shareOut(width, count).map((tileWidth, place) => {
        const tile = at(tiles, wrapAround(first + place, tiles.length));
        return <RowTile key={tile.square.index} {...tile} width={tileWidth} height={height} isTop />;
      })}
    </Box>
  );
});
