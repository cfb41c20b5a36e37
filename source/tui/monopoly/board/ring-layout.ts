import { clamp, splitEvenly } from '../../../core/lists.ts';
import type { BoxSize } from '../../hooks/use-box-size.ts';

/** The smallest size, in terminal cells, at which a board square is legible. */
export const MIN_TILE = { width: 5, rowHeight: 3 };
/** The smallest size at which a board square has room for pictures. */
export const PICTURE_TILE = { width: 11, rowHeight: 7, sideWidth: 24, sideHeight: 3 };

/** The sizes of the tiles in the ring that forms the board, and of the area inside the ring. */
export interface RingLayout {
  /** The width of each square in the board's top and bottom rows, corners included. */
  readonly widths: readonly number[];
  readonly topHeight: number;
  readonly bottomHeight: number;
  /** The height of each square in the board's left and right columns. */
  readonly heights: readonly number[];
  readonly leftWidth: number;
  readonly rightWidth: number;
  readonly inside: BoxSize;
  /** Whether every square is large enough for pictures of pieces, houses and hotels. */
  readonly hasPictures: boolean;
}

/**
 * Fits the board's squares around the edge of an area. `side` is the number of squares between two corners, and
 * `middle` is the total height of those squares in the left or right column.
 */
export function layOutRing(
  side: number,
  width: number,
  height: number,
  middle: number,
  hasPictures = false,
): RingLayout {
  // The board's corner squares are wider than the others, unless that would make the others too narrow to read.
  const tile = Math.max(Math.min(7, Math.floor(width / (side + 2))), Math.floor(width / (side + 3)));
  const corners = splitEvenly(width - side * tile, 2);
  const [topHeight = 0, bottomHeight = 0] = splitEvenly(height - middle, 2);
  // A square on the board's left or right that is one row high must be wider, to fit owner, name and houses abreast.
  const narrowest = width < 76 ? 14 : middle < 2 * side ? 19 : 15;
  const [leftWidth = 0, rightWidth = 0] = corners.map((corner) =>
    clamp(corner, hasPictures ? PICTURE_TILE.sideWidth : narrowest, Math.ceil(width / 7)),
  );
  return {
    widths: corners.toSpliced(1, 0, ...splitEvenly(side * tile, side)),
    heights: splitEvenly(middle, side),
    inside: { width: width - leftWidth - rightWidth, height: middle },
    hasPictures,
    topHeight,
    bottomHeight,
    leftWidth,
    rightWidth,
  };
}
