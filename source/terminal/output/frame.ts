/** A size in cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The program needs one of these: a small window, a phone held upright, or a pane of an editor. */
export const SMALLEST_SIZES = [
  { columns: 60, rows: 20 },
  { columns: 44, rows: 30 },
  { columns: 84, rows: 14 },
] as const;

/** A colour is `0xRRGGBB`, or this plus a number in the terminal's own palette of 256. */
export const INDEXED = 0x1000000;

/** How a cell is drawn. A colour of null is the terminal's own. */
export interface CellStyle {
  readonly color: number | null;
  readonly background: number | null;
  readonly bold: boolean;
  readonly dim: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
  readonly inverse: boolean;
  readonly strikethrough: boolean;
}

/** One cell. The cells after the first of a wide character have no text. */
export interface Cell {
  readonly text: string;
  readonly style: CellStyle;
}

/** A whole screen, row by row. */
export type Frame = readonly (readonly Cell[])[];

/** The style of a terminal that has been reset. */
export const PLAIN: CellStyle = {
  color: null,
  background: null,
  bold: false,
  dim: false,
  italic: false,
  underline: false,
  inverse: false,
  strikethrough: false,
};

/** A cell with nothing in it. */
export const BLANK: Cell = { text: ' ', style: PLAIN };

/** Whether two styles draw alike. */
export function isSameStyle(a: CellStyle, b: CellStyle): boolean {
  return (
    a === b ||
    (a.color === b.color &&
      a.background === b.background &&
      a.bold === b.bold &&
      a.dim === b.dim &&
      a.italic === b.italic &&
      a.underline === b.underline &&
      a.inverse === b.inverse &&
      a.strikethrough === b.strikethrough)
  );
}
