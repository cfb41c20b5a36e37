import type { DOMElement } from 'ink';
import { squashTextNodes, wrapText } from '../ink/ink-internals.ts';
import { cellsOf } from './cells.ts';
import type { Cell } from './frame.ts';

interface KnownText {
  /** All that the cells follow from: the width, and each string and style in the text. */
  readonly sources: readonly unknown[];
  readonly rows: readonly (readonly Cell[])[];
}

const known = new WeakMap<DOMElement, KnownText>();

/** The rows of a `Text`, wrapped or cut to its width. They are worked out again only when it has changed. */
export function textCells(text: DOMElement, width: number): KnownText['rows'] {
  const sources = collectSources(text, [width]);
  const last = known.get(text);
  if (last?.sources.length === sources.length && sources.every((source, place) => source === last.sources[place]))
    return last.rows;

  const read = (string: string): Cell[][] =>
    string === '' ? [] : string.split('\n').map((row, y) => cellsOf(text.internal_transform?.(row, y) ?? row));
  const whole = squashTextNodes(text);
  let rows = read(whole);
  if (rows.some((row) => row.length > width)) {
    const wrap = text.style.textWrap ?? 'wrap';
    rows = read(wrapText(whole, width, wrap));
    if (wrap !== 'wrap') rows = rows.map((row) => cutBeforeEllipsis(row, width));
  }
  known.set(text, { sources, rows });
  return rows;
}

/** A `Text` makes a new transform whenever it renders, so the same transform means the same styles. */
function collectSources(element: DOMElement, sources: unknown[]): unknown[] {
  sources.push(element.internal_transform);
  for (const child of element.childNodes) {
    if (child.nodeName === '#text') sources.push(child.nodeValue);
    else collectSources(child, sources);
  }
  return sources;
}

/** Ink cuts a text by a count of its own, in which a cluster can take fewer columns than it is given here. */
function cutBeforeEllipsis(row: Cell[], width: number): Cell[] {
  if (row.length <= width || width < 1) return row;
  const end = row.findLastIndex((cell, x) => x < width && cell.text !== '');
  return [...row.slice(0, end), ...row.slice(-1)];
}
