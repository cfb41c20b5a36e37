import stringWidth from 'string-width';
import { sum } from './lists.ts';

/** Matches Latin text and the symbols that the program draws with, which are one column wide in every terminal. */
const SIMPLE =
  /^[ -~\u00a0-\u00ac\u00ae-\u024f\u2026\u20ac\u2190-\u2193\u2199\u2248\u2500-\u25bc\u25c4\u25c6\u25cf\u2605\u2606\u2713\u276f]*$/;

let segmenter: Intl.Segmenter | undefined;

/** A cache of the widths of non-Latin texts. Measuring one is slow, and a game's log repeats the same few names. */
const widths = new Map<string, number>();
const MAX_WIDTHS = 4096;

/** Returns whether every character of a text is known to be one column wide in all terminals. */
export function isSingleWidth(text: string): boolean {
  return SIMPLE.test(text);
}

/**
 * Returns the number of terminal columns to reserve for a text. Some terminals measure a grapheme cluster such as स्ते
 * or 👍🏽 as a whole and others add up its code points, so each cluster gets the larger of the two widths.
 */
export function widthOf(text: string): number {
  if (isSingleWidth(text)) return text.length;
  let width = widths.get(text);
  if (width === undefined) {
    const clusters = graphemesOf(text);
    width = clusters.length > 1 ? sum(clusters, widthOf) : Math.max(stringWidth(text), sum([...text], stringWidth));
    if (widths.size >= MAX_WIDTHS) widths.clear();
    widths.set(text, width);
  }
  return width;
}

/** Returns how wide a text looks, in columns, by measuring each grapheme cluster as a whole. */
export function narrowWidthOf(text: string): number {
  return isSingleWidth(text) ? text.length : stringWidth(text);
}

/** Splits a text into grapheme clusters, which are the characters as a reader sees them. */
export function graphemesOf(text: string): string[] {
  if (isSingleWidth(text)) return text.split('');
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** Returns the longest prefix of a text that fits in a number of columns. */
export function clip(text: string, columns: number): string {
  if (isSingleWidth(text)) return text.slice(0, Math.max(0, columns));
  let clipped = '';
  let space = columns;
  for (const grapheme of graphemesOf(text)) {
    space -= widthOf(grapheme);
    if (space < 0) break;
    clipped += grapheme;
  }
  return clipped;
}

/** Truncates a text with an ellipsis to fit some columns. A number that would be cut, as in "$6…", is left out whole. */
export function shorten(text: string, columns: number): string {
  if (widthOf(text) <= columns) return text;
  const head = clip(text, columns - 1);
  const isInNumber = /^[,.]?\d/.test(text.slice(head.length));
  return `${isInNumber ? head.replace(/(?<= )\p{Sc}?[\d,.]*$/u, '') : head}…`;
}

/** Pads a text with trailing spaces to a width in columns. */
export function pad(text: string, columns: number): string {
  return text + ' '.repeat(Math.max(0, columns - widthOf(text)));
}

/** Pads a text with spaces on both sides, so that it is centred in a number of columns. */
export function center(text: string, columns: number): string {
  return pad(' '.repeat(Math.max(0, columns - widthOf(text)) >> 1) + text, columns);
}

/** Word-wraps a text into rows of at most `width` columns. A word that is wider than a row is split across rows. */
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

/** Word-wraps a text into at most `maxRows` rows. The last row ends in an ellipsis if any text is left out. */
export function wrapToFit(text: string, width: number, maxRows: number): string[] {
  const all = wrap(text, width);
  const rows = all.slice(0, maxRows);
  if (rows.length < all.length) rows.push(`${clip(rows.pop() ?? '', width - 1)}…`);
  return rows;
}

/** Returns the first of several alternative wordings that fits a width. If none fits, truncates the last wording. */
export function firstThatFits(texts: readonly string[], width: number): string {
  return texts.find((text) => widthOf(text) <= width) ?? clip(texts.at(-1) ?? '', width);
}

/** Packs phrases into rows, separated by middle dots. A phrase is split only if it is wider than a whole row. */
export function packPhrases(phrases: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const phrase of phrases) {
    const joined = `${rows.at(-1)} · ${phrase}`;
    if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(...wrap(phrase, width));
  }
  return rows;
}
