import chalk from 'chalk';
import cliBoxes from 'cli-boxes';
import type { DOMElement } from 'ink';
import { appendTextKey, colorize, isText, linesOf, styleOf } from '../ink/ink-internals.ts';
import { cellsOf } from './cells.ts';
import { BLANK, type Cell, type Frame, type Size } from './frame.ts';
import { type Bounds, insideBorder, type PlacedElement, placeElements } from './layout.ts';

type Rows = readonly (readonly Cell[])[];

/**
 * A cache of the styled characters that make up backgrounds and borders. Nothing is ever evicted, but the cache stays
 * small because the program uses a fixed set of colours.
 */
const styledCells = new Map<string, Cell>();
const textCache = new WeakMap<DOMElement, { readonly key: readonly unknown[]; readonly rows: Rows }>();

/**
 * Paints Ink's layout tree into a frame of cells. The result matches Ink's own output, but skips building a string of
 * the whole screen, which is nearly all of Ink's time per frame.
 */
export function paint(root: DOMElement, size: Size): Frame {
  const frame = Array.from({ length: size.rows }, () => Array<Cell>(size.columns).fill(BLANK));
  for (const place of placeElements(root, size)) {
    const style = styleOf(place.element);
    if (isText(place.element)) paintText(frame, place);
    if (style.backgroundColor)
      fill(frame, insideBorder(place), place.clip, styledCell(' ', style.backgroundColor, 'background'));
    if (style.borderStyle) paintBorder(frame, place);
  }
  return frame;
}

function paintText(frame: Cell[][], { element, left, top, right, clip }: PlacedElement): void {
  let y = top;
  for (const cells of textCells(element, right - left)) {
    const row = y >= clip.top && y < clip.bottom ? frame[y] : undefined;
    y++;
    const start = Math.max(left, clip.left);
    const end = Math.min(left + cells.length, clip.right);
    if (row === undefined || start >= end) continue;
    splitAt(row, start);
    splitAt(row, end);
    for (let x = start; x < end; x++) row[x] = cells[x - left] ?? BLANK;
    // A wide character that is partly clipped is replaced with spaces.
    for (let x = start; x < end && row[x]?.text === ''; x++) wipe(row, x);
    for (let x = end; x > start && cells[x - left]?.text === ''; x--) wipe(row, x - 1);
  }
}

function paintBorder(frame: Cell[][], box: PlacedElement): void {
  const style = styleOf(box.element);
  const lines = typeof style.borderStyle === 'string' ? cliBoxes[style.borderStyle] : style.borderStyle;
  if (lines === undefined) return;
  const inner = insideBorder(box);
  const edge = (side: 'Top' | 'Bottom' | 'Left' | 'Right', text: string, area: Partial<Bounds>): void => {
    const color = style[`border${side}Color`] ?? style.borderColor;
    const isDim = style[`border${side}DimColor`] ?? style.borderDimColor;
    fill(frame, { ...inner, ...area }, box.clip, styledCell(text, color, 'foreground', isDim));
  };
  const left = { left: box.left, right: inner.left };
  const right = { left: inner.right, right: box.right };
  const top = { top: box.top, bottom: inner.top };
  const bottom = { top: inner.bottom, bottom: box.bottom };
  edge('Top', lines.topLeft, { ...top, ...left });
  edge('Top', lines.top, top);
  edge('Top', lines.topRight, { ...top, ...right });
  edge('Left', lines.left, left);
  edge('Right', lines.right, right);
  edge('Bottom', lines.bottomLeft, { ...bottom, ...left });
  edge('Bottom', lines.bottom, bottom);
  edge('Bottom', lines.bottomRight, { ...bottom, ...right });
}

function fill(frame: Cell[][], area: Bounds, clip: Bounds, cell: Cell): void {
  const start = Math.max(area.left, clip.left);
  const end = Math.min(area.right, clip.right);
  for (let y = Math.max(area.top, clip.top); start < end && y < Math.min(area.bottom, clip.bottom); y++) {
    const row = frame[y] ?? [];
    splitAt(row, start);
    splitAt(row, end);
    row.fill(cell, start, end);
  }
}

/** Blanks any wide character that straddles the left edge of a column, before half of it is overwritten. */
function splitAt(row: Cell[], column: number): void {
  if (row[column]?.text !== '') return;
  let x = column;
  while (row[x]?.text === '') x--;
  do wipe(row, x++);
  while (row[x]?.text === '');
}

function wipe(row: Cell[], x: number): void {
  row[x] = { ...(row[x] ?? BLANK), text: ' ' };
}

function styledCell(text: string, color: string | undefined, layer: 'foreground' | 'background', isDim = false): Cell {
  const key = `${text} ${color} ${layer} ${isDim}`;
  let cell = styledCells.get(key);
  if (cell === undefined) {
    const colored = colorize(text, color, layer);
    cell = cellsOf(isDim ? chalk.dim(colored) : colored)[0] ?? BLANK;
    styledCells.set(key, cell);
  }
  return cell;
}

/** Returns the cells of a `Text`, wrapped or truncated to a width. They are cached until the text or width changes. */
function textCells(text: DOMElement, width: number): Rows {
  const key = appendTextKey(text, [width]);
  const cached = textCache.get(text);
  if (cached?.key.length === key.length && key.every((part, index) => part === cached.key[index])) return cached.rows;

  let rows = linesOf(text).map(cellsOf);
  if (rows.some((row) => row.length > width)) {
    rows = linesOf(text, width).map(cellsOf);
    if ((styleOf(text).textWrap ?? 'wrap') !== 'wrap') rows = rows.map((row) => cutBeforeEllipsis(row, width));
  }
  textCache.set(text, { key, rows });
  return rows;
}

/**
 * Shortens a truncated row of text that is still too wide, keeping its ellipsis. Ink's truncation can count a grapheme
 * cluster as fewer columns than this program draws it in.
 */
function cutBeforeEllipsis(row: Cell[], width: number): Cell[] {
  if (row.length <= width || width < 1) return row;
  const end = row.findLastIndex((cell, x) => x < width && cell.text !== '');
  return [...row.slice(0, end), ...row.slice(-1)];
}
