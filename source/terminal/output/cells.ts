import { sanitize } from '../../core/text.ts';
import { graphemesOf, isSingleWidth, widthOf } from '../../core/width.ts';
import { type Cell, type CellStyle, INDEXED, PLAIN } from './frame.ts';

const STYLE_CODE = new RegExp(`${'\x1b'}\\[([\\d;]*)m`);

const CHANGES: Readonly<Record<number, Partial<CellStyle>>> = {
  0: PLAIN,
  1: { bold: true },
  2: { dim: true },
  3: { italic: true },
  4: { underline: true },
  7: { inverse: true },
  9: { strikethrough: true },
  22: { bold: false, dim: false },
  23: { italic: false },
  24: { underline: false },
  27: { inverse: false },
  29: { strikethrough: false },
  39: { color: null },
  49: { background: null },
};

// Cell styles are interned, so that they can be compared by identity. The screens use only a bounded number of them.
const styles = new Map<string, CellStyle>([[Object.values(PLAIN).join(), PLAIN]]);
const nextStyles = new Map<CellStyle, Map<string, CellStyle>>();

/**
 * Parses one line of text with ANSI style codes into cells. All other control codes are dropped, and only cells are
 * ever written, so no text can inject an escape sequence into a terminal.
 */
export function cellsOf(row: string): Cell[] {
  const cells: Cell[] = [];
  let style = PLAIN;
  for (const [place, part] of row.split(STYLE_CODE).entries()) {
    if (place % 2 === 1) style = styleAfter(style, part);
    else if (isSingleWidth(part)) for (const text of part) cells.push({ text, style });
    else {
      for (const text of graphemesOf(sanitize(part))) {
        const width = widthOf(text);
        for (let column = 0; column < width; column++) cells.push({ text: column === 0 ? text : '', style });
      }
    }
  }
  return cells;
}

function styleAfter(style: CellStyle, parameters: string): CellStyle {
  const known = nextStyles.get(style) ?? new Map<string, CellStyle>();
  let next = known.get(parameters);
  if (next === undefined) {
    const changed = applyCode(style, parameters);
    const key = Object.values(changed).join();
    next = styles.get(key) ?? changed;
    styles.set(key, next);
    nextStyles.set(style, known.set(parameters, next));
  }
  return next;
}

function applyCode(style: CellStyle, parameters: string): CellStyle {
  const [code = 0, mode, red = 0, green = 0, blue = 0] = parameters.split(';').map(Number);
  const change = CHANGES[code];
  if (change !== undefined) return { ...style, ...change };
  const layer = Math.floor(code / 10);
  const basic = INDEXED + (code % 10) + (code >= 90 ? 8 : 0);
  const color = mode === 2 ? (red << 16) | (green << 8) | blue : mode === 5 ? INDEXED + red : basic;
  if (layer === 3 || layer === 9) return { ...style, color };
  return layer === 4 || layer === 10 ? { ...style, background: color } : style;
}
