import { splitEvenly } from '../../core/lists.ts';
import type { BoxSize } from '../hooks/use-box-size.ts';
import { TARGET } from '../hooks/use-touch.ts';
import { MIN_TILE, type RingLayout } from './board/ring-layout.ts';

/** The board's width on a phone, at which each square of a standard board's top row has four columns. */
const BOARD_WIDTH = 48;

/** The share of a wider screen that the board takes when the screen is held sideways. */
const BOARD_SHARE = 0.58;

/** The rows that the players' panel keeps below the board, besides one for every two players. */
const PANEL_ROWS = 5;

/** The width from which the buttons of any question fit in two rows. Where there is less, they get three. */
const WIDTH_FOR_TWO_ROWS = 42;

/**
 * How a touch screen is divided. The whole ring is always drawn, with the card and the dice inside it. The players'
 * panel and then the buttons go below it, or beside it on a screen that is held sideways.
 */
export interface TouchLayout {
  readonly kind: 'touch';
  readonly isUpright: boolean;
  readonly ring: RingLayout;
  /** The size of the ring with its centre. */
  readonly board: BoxSize;
  readonly center: BoxSize;
  readonly panel: BoxSize;
  readonly buttons: { readonly width: number; readonly maxRows: number };
}

/** Lays out the Monopoly screen for a touch screen. */
export function layOutForTouch(squares: number, players: number, screen: BoxSize, isUpright: boolean): TouchLayout {
  const side = squares / 4 - 1;
  const width = isUpright ? screen.width : Math.max(BOARD_WIDTH, Math.round(BOARD_SHARE * screen.width));
  const panelWidth = isUpright ? width : screen.width - width;
  const maxRows = panelWidth < WIDTH_FOR_TWO_ROWS ? 3 : 2;
  const aboveButtons = screen.height - maxRows * TARGET.height;
  const height = isUpright
    ? uprightHeight(side, width, aboveButtons - PANEL_ROWS - Math.ceil(players / 2))
    : screen.height;
  const ring = layOutCompactRing(side, width, height);
  return {
    kind: 'touch',
    isUpright,
    ring,
    board: { width, height },
    center: ring.inside,
    panel: { width: panelWidth, height: aboveButtons - (isUpright ? height : 0) },
    buttons: { width: panelWidth - Number(isUpright), maxRows },
  };
}

/** Returns the height of a board that is a little taller than square at most, and has equal side squares if it can. */
function uprightHeight(side: number, width: number, available: number): number {
  const most = Math.min(available, Math.round(0.75 * width));
  const pitch = Math.floor((most - 2 * MIN_TILE.rowHeight) / side);
  return pitch < 2
    ? Math.max(most, side + 2 * MIN_TILE.rowHeight)
    : Math.min(most, pitch * side + 2 * (MIN_TILE.rowHeight + 1));
}

function layOutCompactRing(side: number, width: number, height: number): RingLayout {
  const tile = Math.floor(width / (side + 2));
  const pitch = Math.floor((height - 2 * MIN_TILE.rowHeight) / side);
  const middle = pitch < 2 ? Math.max(side, height - 2 * MIN_TILE.rowHeight) : pitch * side;
  const [topHeight = 0, bottomHeight = 0] = splitEvenly(height - middle, 2);
  const sideWidth = Math.round(width / 6);
  return {
    widths: splitEvenly(width - side * tile, 2).toSpliced(1, 0, ...splitEvenly(side * tile, side)),
    heights: splitEvenly(middle, side),
    inside: { width: width - 2 * sideWidth, height: middle },
    hasPictures: false,
    topHeight,
    bottomHeight,
    leftWidth: sideWidth,
    rightWidth: sideWidth,
  };
}
