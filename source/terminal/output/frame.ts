/** The size of a terminal, or of part of one, in character cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The terminal must be at least one of these sizes: a small window, an upright phone, or an editor's terminal pane. */
export const SMALLEST_SIZES = [
  { columns: 60, rows: 20 },
  { columns: 44, rows: 30 },
  { columns: 84, rows: 14 },
] as const;

/** The offset that marks a palette colour: a colour is either `0xRRGGBB`, or `INDEXED` plus an index from 0 to 255. */
export const INDEXED = 0x1000000;

/** The colours and text attributes of a terminal cell. A null colour means the terminal's default. */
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

/** One character cell of the screen. A wide character's text is in its first cell, and its other cells are empty. */
export interface Cell {
  readonly text: string;
  readonly style: CellStyle;
}

/** The cells of a whole screen, row by row. */
export type Frame = readonly (readonly Cell[])[];

/** The default cell style, with no colours or text attributes. */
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

/** An empty cell: a space in the default style. */
export const BLANK: Cell = { text: ' ', style: PLAIN };

/** Whether two cell styles have the same colours and text attributes. */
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
