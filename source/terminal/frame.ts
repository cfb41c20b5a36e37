import { graphemesOf, widthOf } from '../core/width.ts';

/** A terminal's size in cells. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** How a cell is drawn. A colour is `0xRRGGBB`, or null for the terminal's own. */
export interface CellStyle {
  readonly color: number | null;
  readonly background: number | null;
  readonly bold: boolean;
  readonly dim: boolean;
  readonly underline: boolean;
  readonly inverse: boolean;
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
  underline: false,
  inverse: false,
};

/** A cell with nothing in it. */
export const BLANK: Cell = { text: ' ', style: PLAIN };

// A private-use plane. No text can hold these: they are taken out of all that users give.
const KEEP = { last: 0xf0000, first: 0xf8000 };
const PARTS = new RegExp(`${'\x1b'}\\[([\\d;]*)m|([\\u{f0000}-\\u{fffff}])|[^${'\x1b'}\\u{f0000}-\\u{fffff}]+`, 'gu');

/** The text that each row was read from. */
const sources = new WeakMap<readonly Cell[], string>();

const CHANGES: Readonly<Record<number, Partial<CellStyle>>> = {
  0: PLAIN,
  1: { bold: true },
  2: { dim: true },
  4: { underline: true },
  7: { inverse: true },
  22: { bold: false, dim: false },
  24: { underline: false },
  27: { inverse: false },
  39: { color: null },
  49: { background: null },
};

/**
 * One character that says that this many cells stay as they were in the last frame. A block's row may have a `first`
 * mark before its text and a `last` one after it. If it has a `first`, it must have a `last`, if only of no cells.
 */
export function keepMark(columns: number, place: keyof typeof KEEP = 'last'): string {
  return String.fromCodePoint(KEEP[place] + columns);
}

/** Whether two styles draw alike. */
export function isSameStyle(a: CellStyle, b: CellStyle): boolean {
  return (
    a === b ||
    (a.color === b.color &&
      a.background === b.background &&
      a.bold === b.bold &&
      a.dim === b.dim &&
      a.underline === b.underline &&
      a.inverse === b.inverse)
  );
}

/**
 * Reads the text of one of Ink's frames into cells. It knows only the codes that screens are drawn with: a general
 * tokeniser would run every character through Intl.Segmenter a second time, and that is most of a frame's cost.
 */
export function readFrame(text: string, last: Frame, { columns, rows }: Size): Frame {
  const lines = text.split('\n');
  return Array.from({ length: rows }, (_, y) => {
    const line = lines[y] ?? '';
    const before = last[y] ?? [];
    // The same text gives the same cells, and the painter can then pass over the row at a glance.
    const row = before.length === columns && sources.get(before) === line ? before : readRow(line, before, columns);
    sources.set(row, line);
    return row;
  });
}

function readRow(line: string, last: readonly Cell[], columns: number): readonly Cell[] {
  const cells: Cell[] = [];
  let style = PLAIN;
  // Ink takes a keep mark for one cell, so the rest of the cells that marks stand for come as blanks after the last.
  let owed = 0;
  let padding = 0;
  for (const [part, codes, mark] of line.matchAll(PARTS)) {
    if (codes !== undefined) style = applyCodes(style, codes);
    else if (mark !== undefined) {
      const code = mark.codePointAt(0) ?? 0;
      const isFirst = code >= KEEP.first;
      const kept = code - (isFirst ? KEEP.first : KEEP.last);
      for (let count = 0; count < kept; count++) cells.push(last[cells.length] ?? BLANK);
      padding = isFirst ? 0 : owed + kept - 1;
      owed = isFirst ? kept - 1 : 0;
    } else {
      for (const text of graphemesOf(part.slice(padding))) {
        const width = widthOf(text);
        // Ink gives a cell even to a character of no width.
        const fits = width > 0 && cells.length + width <= columns;
        cells.push({ text: fits ? text : ' ', style });
        for (let extra = 1; fits && extra < width; extra++) cells.push({ text: '', style });
      }
      padding = 0;
    }
  }
  while (cells.length < columns) cells.push(BLANK);
  cells.length = columns;
  return cells;
}

function applyCodes(style: CellStyle, codes: string): CellStyle {
  const [code = 0, , red = 0, green = 0, blue = 0] = codes.split(';').map(Number);
  const color = (red << 16) | (green << 8) | blue;
  if (code === 38) return { ...style, color };
  return code === 48 ? { ...style, background: color } : { ...style, ...CHANGES[code] };
}
