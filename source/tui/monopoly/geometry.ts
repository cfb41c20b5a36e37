import { clamp, range } from '../../core/lists.ts';
import { windowStart } from '../text/block.ts';

/** The rows that the middle of the ring needs for its prompt. */
const CENTRE_ROWS = 9;

/** How a ring of squares is fitted into an area. A ring that is too large shows its corners and part of each side. */
export interface Geometry {
  /** How many squares lie between two corners. */
  readonly side: number;
  /** The width of each cell of the top and bottom rows, corners included, and the rows of text in one. */
  readonly cellWidths: readonly number[];
  readonly cellRows: number;
  /** The rows of each square that shows on the left and right, and whether rules part them. */
  readonly sideRows: readonly number[];
  readonly hasDividers: boolean;
  readonly sideWidth: number;
  readonly centre: { readonly width: number; readonly height: number };
  /** The rows of the whole ring. */
  readonly height: number;
}

/** Fits a ring of squares into an area. It takes all of the width, and as much height as it can use. */
export function fitRing(squares: number, width: number, height: number): Geometry {
  const side = squares / 4 - 1;
  const isNarrow = width < 80;
  const columns = Math.min(side, Math.floor((width - 1) / (isNarrow ? 5 : 7)) - 2);
  const inner = width - (columns + 3);
  const cell = Math.floor(inner / (columns + 2));
  const spare = inner - cell * (columns + 2);
  const cellWidths = [cell + Math.floor(spare / 2), ...range(columns).map(() => cell), cell + Math.ceil(spare / 2)];

  const cellRows = height >= 36 ? 4 : clamp(Math.floor((height - CENTRE_ROWS) / 2) - 2, 1, 3);
  const space = height - 2 * (cellRows + 2);
  const shown = Math.min(side, space);
  const pitch = Math.min(Math.floor((space + 1) / shown), 8);
  const hasDividers = pitch > 1;
  const middle = Math.max(hasDividers ? pitch * shown - 1 : shown, height >= 36 ? space : CENTRE_ROWS);
  const text = middle - (hasDividers ? shown - 1 : 0);
  const sideRows = range(shown).map(
    (place) => Math.floor(((place + 1) * text) / shown) - Math.floor((place * text) / shown),
  );
  const sideWidth = isNarrow ? 12 : Math.min(27, 17 + Math.floor((width - 80) / 4));
  return {
    side,
    cellWidths,
    cellRows,
    sideRows,
    hasDividers,
    sideWidth,
    centre: { width: width - 4 - 2 * sideWidth, height: middle },
    height: middle + 2 * (cellRows + 2),
  };
}

/** The squares that show on one side of the ring, in reading order, and whether more are hidden at either end. */
export interface VisibleSquares {
  readonly squares: readonly number[];
  readonly hidesBefore: boolean;
  readonly hidesAfter: boolean;
}

/** The runs between the corners. GO is at the bottom right and play goes clockwise. They scroll to show one square. */
export function visibleSquares(
  { side, cellWidths, sideRows }: Geometry,
  focus: number,
): Record<'top' | 'bottom' | 'left' | 'right', VisibleSquares> {
  const edge = side + 1;
  // The focused square's column and row, from the top left corner.
  const x = clamp(Math.abs(focus - 1.5 * edge) - edge / 2, 0, edge);
  const y = clamp(Math.abs(focus - 2.5 * edge) - edge / 2, 0, edge);
  const run = (count: number, place: number, squareAt: (place: number) => number): VisibleSquares => {
    const first = windowStart(side, count, place - 1);
    return {
      squares: range(count).map((step) => squareAt(first + step + 1)),
      hidesBefore: first > 0,
      hidesAfter: first + count < side,
    };
  };
  return {
    top: run(cellWidths.length - 2, x, (place) => 2 * edge + place),
    bottom: run(cellWidths.length - 2, x, (place) => edge - place),
    left: run(sideRows.length, y, (place) => 2 * edge - place),
    right: run(sideRows.length, y, (place) => 3 * edge + place),
  };
}
