import stringWidth from 'string-width';
import { sum } from './lists.ts';

/** Latin text and the program's own drawing characters: every terminal gives each of these one column. */
const SIMPLE = /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2026\u20ac\u2190-\u2193\u2248\u2500-\u25bc\u25c4\u25c6\u25cf\u276f]*$/;

let segmenter: Intl.Segmenter | undefined;

/** The widths of other texts. Finding one is slow, and the same few names fill a whole log. */
const widths = new Map<string, number>();
const MAX_WIDTHS = 4096;

/** Whether every character of a text is one that all terminals agree on. */
export function isSimple(text: string): boolean {
  return SIMPLE.test(text);
}

/**
 * How many columns a text is given. Some terminals measure a cluster such as स्ते or 👍🏽 as a whole, and others add up
 * its code points, so each gets the more of the two.
 */
export function widthOf(text: string): number {
  if (isSimple(text)) return text.length;
  let width = widths.get(text);
  if (width === undefined) {
    const clusters = graphemesOf(text);
    width = clusters.length > 1 ? sum(clusters, widthOf) : Math.max(stringWidth(text), sum([...text], stringWidth));
    if (widths.size >= MAX_WIDTHS) widths.clear();
    widths.set(text, width);
  }
  return width;
}

/** How many columns a text takes where each cluster is measured as a whole, which is how long it looks to its reader. */
export function narrowWidthOf(text: string): number {
  return isSimple(text) ? text.length : stringWidth(text);
}

/** A text cut into what a reader would call its characters. */
export function graphemesOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** As much of the start of a text as fits in some columns. */
export function clip(text: string, columns: number): string {
  if (isSimple(text)) return text.slice(0, Math.max(0, columns));
  let clipped = '';
  let space = columns;
  for (const grapheme of graphemesOf(text)) {
    space -= widthOf(grapheme);
    if (space < 0) break;
    clipped += grapheme;
  }
  return clipped;
}

/** A text as it is if it fits in some columns, and otherwise its start and an ellipsis. */
export function shorten(text: string, columns: number): string {
  return widthOf(text) <= columns ? text : `${clip(text, columns - 1)}…`;
}

/** A text with as many spaces after it as it takes to fill some columns. */
export function pad(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** Text broken at spaces into rows of at most this width. A longer word is broken where it must be. */
export function wrap(text: string, width: number): string[] {
  const rows: string[] = [];
  let row = '';
  let used = 0;
  for (const word of text.split(' ')) {
    used += 1 + widthOf(word);
    if (row !== '' && used <= width) {
      row += ` ${word}`;
      continue;
    }
    if (row !== '') rows.push(row);
    row = word;
    while (widthOf(row) > width) {
      const head = clip(row, width);
      if (head === '') break;
      rows.push(head);
      row = row.slice(head.length);
    }
    used = widthOf(row);
  }
  return [...rows, row];
}

/** Wrapped text in no more than some rows, of which the last ends in an ellipsis if any text is left out. */
export function wrapToFit(text: string, width: number, maxRows: number): string[] {
  const all = wrap(text, width);
  const rows = all.slice(0, maxRows);
  if (rows.length < all.length) rows.push(`${clip(rows.pop() ?? '', width - 1)}…`);
  return rows;
}

/** The first of some ways to say a thing that fits in a width, or else as much of the last as does. */
export function firstThatFits(texts: readonly string[], width: number): string {
  return texts.find((text) => widthOf(text) <= width) ?? clip(texts.at(-1) ?? '', width);
}

/** Phrases in rows of a width, parted by dots. A phrase is split only if it is too long for a row of its own. */
export function packPhrases(phrases: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const phrase of phrases) {
    const joined = `${rows.at(-1)} · ${phrase}`;
    if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(...wrap(phrase, width));
  }
  return rows;
}
