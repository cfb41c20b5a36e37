import type { DOMElement } from 'ink';
import { appendTextKey, linesOf, styleOf } from '../ink/ink-internals.ts';
import { cellsOf } from './cells.ts';
import type { Cell } from './frame.ts';

type Rows = readonly (readonly Cell[])[];

const cache = new WeakMap<DOMElement, { readonly key: readonly unknown[]; readonly rows: Rows }>();

/** Returns the cells of a `Text`, wrapped or truncated to a width. They are cached until the text or width changes. */
export function textCells(text: DOMElement, width: number): Rows {
  const key = appendTextKey(text, [width]);
  const cached = cache.get(text);
  if (cached?.key.length === key.length && key.every((part, index) => part === cached.key[index])) return cached.rows;

  let rows = linesOf(text).map(cellsOf);
  if (rows.some((row) => row.length > width)) {
    rows = linesOf(text, width).map(cellsOf);
    if ((styleOf(text).textWrap ?? 'wrap') !== 'wrap') rows = rows.map((row) => cutBeforeEllipsis(row, width));
  }
  cache.set(text, { key, rows });
  return rows;
}

/**
 * Shortens a truncated row that is still too wide, keeping its ellipsis. Ink's truncation can count a grapheme cluster
 * as fewer columns than the painter gives it.
 */
function cutBeforeEllipsis(row: Cell[], width: number): Cell[] {
  if (row.length <= width || width < 1) return row;
  const end = row.findLastIndex((cell, x) => x < width && cell.text !== '');
  return [...row.slice(0, end), ...row.slice(-1)];
}
