import type { DOMElement } from 'ink';
import { linesOf, styleOf } from '../ink/ink-internals.ts';
import { cellsOf } from './cells.ts';
import type { Cell } from './frame.ts';

/** The cells of one line of text. */
export type Line = readonly Cell[];

/** The cells of recently drawn lines, by their text with its style codes. A thread's screens share most lines. */
const knownLines = new Map<string, Line>();
const MAX_KNOWN_LINES = 8192;

/** Returns the cells of a `Text`, wrapped or truncated to a width. */
export function textCells(text: DOMElement, width: number): Line[] {
  const lines = linesOf(text).map(lineOf);
  if (lines.every((line) => line.length <= width)) return lines;
  const fitted = linesOf(text, width).map(lineOf);
  return (styleOf(text).textWrap ?? 'wrap') === 'wrap' ? fitted : fitted.map((line) => cutBeforeEllipsis(line, width));
}

function lineOf(styled: string): Line {
  let line = knownLines.get(styled);
  if (line === undefined) {
    line = cellsOf(styled);
    if (knownLines.size >= MAX_KNOWN_LINES) knownLines.clear();
    knownLines.set(styled, line);
  }
  return line;
}

/**
 * Shortens a truncated row of text that is still too wide, keeping its ellipsis. Ink's truncation can count a grapheme
 * cluster as fewer columns than this program draws it in.
 */
function cutBeforeEllipsis(row: Line, width: number): Line {
  if (row.length <= width || width < 1) return row;
  const end = row.findLastIndex((cell, x) => x < width && cell.text !== '');
  return [...row.slice(0, end), ...row.slice(-1)];
}
