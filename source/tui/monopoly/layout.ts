import { useMemo } from 'react';
import { clamp } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { useOrientation } from '../hooks/use-touch.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { layOutRing, MIN_TILE, PICTURE_TILE, type RingLayout } from './board/ring-layout.ts';
import { layOutForTouch, type TouchLayout } from './touch-layout.ts';

/** The minimum height of the board's centre, which must fit a card such as a title deed, the dice and the buttons. */
const CENTER_ROWS = 9;
/** The window width and the height inside the board from which pictures leave the centre enough room. */
const MIN_FOR_PICTURES = { width: 140, middle: 24 };

/** The minimum window width for drawing the whole board, rather than a single row of its squares. */
export const MIN_RING_WIDTH = 60;
/** The minimum window size for placing the panel that lists the players inside the board, rather than below it. */
const MIN_FOR_INSIDE = { width: 112, height: 26 };
const PANEL_INSIDE = { share: 0.41, min: 40, max: 64 };
/**
 * When the whole board does not fit, a window at least this tall shows the dice and buttons above the list of players.
 * A shorter window shows the dice and buttons beside that list.
 */
const MIN_STACKED_HEIGHT = 18;

/**
 * How the screen is divided among the board, the centre area and the players' panel. The panel goes `inside` a large
 * ring of tiles and `below` a small one. If no ring fits, the board is a single row of tiles, and the centre and the
 * panel go below it, either `stacked` or side by side (`abreast`).
 */
export type TableLayout =
  | TouchLayout
  | ({ readonly center: BoxSize; readonly panel: BoxSize } & (
      | { readonly kind: 'inside' | 'below'; readonly ring: RingLayout }
      | { readonly kind: 'stacked' | 'abreast'; readonly strip: BoxSize }
    ));

/** Lays out the board, the centre area and the players' panel in a window, using the largest tiles that fit. */
export function layOutTable(squares: number, players: number, { width, height }: BoxSize): TableLayout {
  const side = squares / 4 - 1;
  const fitsAcross = width >= MIN_TILE.width * (side + 2) && width >= MIN_RING_WIDTH;

  if (fitsAcross && width >= MIN_FOR_INSIDE.width && height >= Math.max(MIN_FOR_INSIDE.height, 2 * side + 8)) {
    // Give every square in the board's left and right columns the same height, and let the top and bottom rows share
    // what remains. If those two rows would each get more than about 1/7 of the board's height, give the excess to the
    // left and right columns, whose squares may then differ in height.
    const pitch = Math.max(2, Math.floor((height - 10) / side));
    const even = Math.max(side * pitch, height - 2 * Math.max(6, Math.ceil(height / 7)));
    // For pictures, the top and bottom rows take the height that they need from the columns.
    const shorter = Math.min(even, height - 2 * PICTURE_TILE.rowHeight);
    const hasPictures =
      width >= Math.max(MIN_FOR_PICTURES.width, PICTURE_TILE.width * (side + 3)) &&
      shorter >= Math.max(MIN_FOR_PICTURES.middle, PICTURE_TILE.sideHeight * side);
    const ring = layOutRing(side, width, height, hasPictures ? shorter : even, hasPictures);
    const panelWidth = clamp(Math.round(ring.inside.width * PANEL_INSIDE.share), PANEL_INSIDE.min, PANEL_INSIDE.max);
    const center = { ...ring.inside, width: ring.inside.width - panelWidth };
    return { kind: 'inside', ring, center, panel: { ...ring.inside, width: panelWidth } };
  }

  // Reserve space below the board: one row for every two players, one row for facts such as the house rules, and two
  // rows for recent events. If the board needs more height, the reserved space can shrink to three rows in total.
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

/** Returns the memoised layout of the Monopoly screen for the current viewport, leaving one row for the footer. */
export function useTableLayout({ squares: { length: squares }, players: { length: players } }: Table): TableLayout {
  const { columns, rows } = useViewport();
  const touch = useOrientation();
  return useMemo(() => {
    const screen = { width: columns, height: rows - 1 };
    return touch === null
      ? layOutTable(squares, players, screen)
      : layOutForTouch(squares, players, screen, touch === 'upright');
  }, [squares, players, columns, rows, touch]);
}
