import { useMemo } from 'react';
import { clamp, shareOut } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** The rows that the card, the dice and the choices need. */
const CENTER_ROWS = 9;
/** The smallest tile that can be read. */
export const MIN_TILE = { width: 5, rowHeight: 3 };
/** The least windows for a ring, and for one with the panel inside it. */
export const MIN_RING_WIDTH = 60;
const MIN_FOR_INSIDE = { width: 112, height: 26 };
const PANEL_INSIDE = { share: 0.42, min: 40, max: 64 };
/** Below this height, the centre and the panel cannot stand one above the other. */
const MIN_STACKED_HEIGHT = 18;

/** The sizes of a ring's tiles. */
export interface RingLayout {
  /** The width of each tile of the top and bottom rows, corners included, and the heights of those rows. */
  readonly widths: readonly number[];
  readonly topHeight: number;
  readonly bottomHeight: number;
  /** The height of each tile on the left and right, and the widths of those columns. */
  readonly heights: readonly number[];
  readonly leftWidth: number;
  readonly rightWidth: number;
  readonly inside: BoxSize;
}

/**
 * How a table shares out a screen among the board, the centre and the panel of players. The panel is `inside` a large
 * ring and `below` a small one. Where no ring fits, a strip of squares has the other two `stacked` or `abreast` below it.
 */
export type TableLayout = { readonly center: BoxSize; readonly panel: BoxSize } & (
  | { readonly kind: 'inside' | 'below'; readonly ring: RingLayout }
  | { readonly kind: 'stacked' | 'abreast'; readonly strip: BoxSize }
);

/** Lays a table out, with the largest tiles that fit. */
export function layOutTable(squares: number, players: number, { width, height }: BoxSize): TableLayout {
  const side = squares / 4 - 1;
  const fitsAcross = width >= MIN_TILE.width * (side + 2) && width >= MIN_RING_WIDTH;

  if (fitsAcross && width >= MIN_FOR_INSIDE.width && height >= Math.max(MIN_FOR_INSIDE.height, 2 * side + 8)) {
    // Side tiles are all equally high, unless that would leave the top and bottom rows more than a seventh each.
    const pitch = Math.max(2, Math.floor((height - 10) / side));
    const ring = layOutRing(
      side,
      width,
      height,
      Math.max(side * pitch, height - 2 * Math.max(6, Math.ceil(height / 7))),
    );
    const panelWidth = clamp(Math.round(ring.inside.width * PANEL_INSIDE.share), PANEL_INSIDE.min, PANEL_INSIDE.max);
    const center = { ...ring.inside, width: ring.inside.width - panelWidth };
    return { kind: 'inside', ring, center, panel: { ...ring.inside, width: panelWidth } };
  }

  // The panel wants a row of facts, the players two abreast, and two rows of feed. It can make do with three rows.
  const ringRows = height - 3 - Math.ceil(players / 2);
  const middle = Math.max(CENTER_ROWS, side * Math.max(1, Math.floor((ringRows - 8) / side)));
  const rowHeight = ringRows - middle >= 12 ? 5 : clamp(Math.floor((ringRows - middle) / 2), MIN_TILE.rowHeight, 4);
  const ringHeight = middle + 2 * rowHeight;
  if (fitsAcross && ringHeight <= height - 3) {
    const ring = layOutRing(side, width, ringHeight, middle);
    return { kind: 'below', ring, center: ring.inside, panel: { width, height: height - ringHeight } };
  }

  if (height < MIN_STACKED_HEIGHT) {
    const strip = { width, height: clamp(height - CENTER_ROWS, MIN_TILE.rowHeight, 5) };
    const center = { width: Math.floor(width / 2), height: height - strip.height };
    return { kind: 'abreast', strip, center, panel: { ...center, width: width - center.width } };
  }
  const strip = { width, height: height < 26 ? 4 : 5 };
  const center = { width, height: height < 32 ? CENTER_ROWS : 16 };
  return { kind: 'stacked', strip, center, panel: { width, height: height - strip.height - center.height } };
}

/** Fits a ring into an area. `side` squares lie between two corners, and those on the left and right share `middle` rows. */
export function layOutRing(side: number, width: number, height: number, middle: number): RingLayout {
  // Corners are wider than the rest, unless that would leave the rest too narrow to read.
  const tile = Math.max(Math.min(7, Math.floor(width / (side + 2))), Math.floor(width / (side + 3)));
  const corners = shareOut(width - side * tile, 2);
  const [topHeight = 0, bottomHeight = 0] = shareOut(height - middle, 2);
  // A tile of one row has its owner, name and houses side by side.
  const narrowest = width < 76 ? 14 : middle < 2 * side ? 19 : 15;
  const [leftWidth = 0, rightWidth = 0] = corners.map((corner) => clamp(corner, narrowest, Math.ceil(width / 7)));
  return {
    widths: corners.toSpliced(1, 0, ...shareOut(side * tile, side)),
    heights: shareOut(middle, side),
    inside: { width: width - leftWidth - rightWidth, height: middle },
    topHeight,
    bottomHeight,
    leftWidth,
    rightWidth,
  };
}

/** How the table shares out the caller's screen, above its footer. */
export function useTableLayout({ squares: { length: squares }, players: { length: players } }: Table): TableLayout {
  const { columns, rows } = useViewport();
  return useMemo(
    () => layOutTable(squares, players, { width: columns, height: rows - 1 }),
    [squares, players, columns, rows],
  );
}
