import { type Size, SMALLEST_SIZES } from '../../terminal/output/frame.ts';

/** A width and a height in CSS pixels. */
export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

/** How the page is divided into cells, which fill it exactly. */
export interface Grid extends Size {
  readonly cell: PixelSize;
}

/** The least ratio of a cell's height to its width. Half a cell is then square, as the pictures in blocks assume. */
const CELL_SHAPE = 2;

/** The cell width on a device with a mouse. It grows in large windows, to limit the number of cells. */
const POINTER_CELL = { usual: 9.5, perWidth: 1 / 216, perHeight: 1 / 120 };

/** The width of a cell on a touch screen. At the least, a target of 6 columns by 3 rows is 45 pixels each way. */
const TOUCH_CELL = { least: 7.5, most: 10 };

/** The rows that a touch screen gets before its cells grow. A phone on its side has fewer, and so the smallest cells. */
const WANTED_TOUCH_ROWS = 28;

/** The smallest grids for which the screens have a touch layout: upright, and sideways. */
const TOUCH_SIZES = [
  { columns: 48, rows: 34 },
  { columns: 80, rows: 20 },
] as const;

/** Divides a window into cells of the size that suits it, or into smaller ones if the game would not fit otherwise. */
export function gridFor({ width, height }: PixelSize, isTouch: boolean): Grid {
  const fitting = (isTouch ? TOUCH_SIZES : SMALLEST_SIZES).map(({ columns, rows }) =>
    Math.min(width / columns, height / rows / CELL_SHAPE),
  );
  const forTouch = Math.min(width / TOUCH_SIZES[0].columns, height / WANTED_TOUCH_ROWS / CELL_SHAPE, TOUCH_CELL.most);
  const wanted = isTouch
    ? Math.max(TOUCH_CELL.least, forTouch)
    : Math.max(POINTER_CELL.usual, width * POINTER_CELL.perWidth, height * POINTER_CELL.perHeight);
  const least = Math.min(wanted, Math.max(...fitting));
  // The small margin keeps a quotient that should be whole from being rounded down.
  const count = (length: number): number => Math.floor(length / least + 1e-6);
  const [columns, rows] = [count(width), count(height / CELL_SHAPE)];
  return { columns, rows, cell: { width: width / columns, height: height / rows } };
}
