import { at, maxBy } from '../../../core/lists.ts';
import { clip, widthOf, wrap } from '../../../core/width.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type Label, labelOf } from '../../../games/monopoly/text/labels.ts';

/** Fits a square's name into at most `rows` rows of `width` columns, abbreviating it as little as possible. */
export function shortName(label: Label, width: number, rows: number): string[] {
  for (const candidate of label) {
    const lines = wrap(candidate, width);
    if (lines.length <= rows && lines.join(' ') === candidate) return lines.map((row) => row.replace('/ ', '/'));
  }
  const bare = at(label, label.length - 1);
  const words = bare.split(rows === 1 ? ' ' : / |(?<=-)/);
  if (rows === 1) return [abbreviate(words, width)];
  if (words.length > 1) return [abbreviate(words.slice(0, 1), width), abbreviate(words.slice(1), width)];
  const syllable = firstSyllables(bare, width - 1);
  if (widthOf(bare) - widthOf(syllable) <= width) return [`${syllable}-`, bare.slice(syllable.length)];
  const isWhole = widthOf(bare) < 2 * width;
  const head = clip(bare, isWhole ? width : width - 1);
  return [isWhole ? head : `${head}-`, abbreviate([bare.slice(head.length)], width)];
}

/**
 * Fits a square's name into one row by truncating its longest word and adding a full stop. If space is very short, only
 * one word is kept, except that a name such as "N. Carolina" also keeps its single letter, as in "N Caro".
 */
function abbreviate(words: readonly string[], width: number): string {
  const excess = widthOf(words.join(' ')) - width;
  if (excess <= 0) return words.join(' ');
  const longest = maxBy(words, widthOf) ?? '';
  const kept = widthOf(longest) - excess - 1;
  const initial = words.length === 2 ? words.find((word) => /^.\.?$/.test(word)) : undefined;
  if (kept < 4 && initial !== undefined && width > 4)
    return words.map((word) => clip(word, word === initial ? 1 : width - 2)).join(' ');
  if (kept < 4)
    return clip(
      words.length > 1 && widthOf(words[0] ?? '') > 4 && !words[0]?.endsWith('.') ? (words[0] ?? '') : longest,
      width,
    );
  return words
    .map((word) => (word === longest ? `${clip(word, kept).replace(/(?<=...)[aeiou]+$/, '')}.` : word))
    .join(' ');
}

/** Returns the start of a word that fits in `width`, cut at a syllable boundary if there is one. */
function firstSyllables(word: string, width: number): string {
  const head = clip(word, width);
  for (let end = Math.min(head.length, word.length - 3); end >= 2; end--) {
    // Never split a digraph such as "ch" or "th" across rows.
    const isInPair = /^[cpst]h/.test(word.slice(end - 1));
    if (!isInPair && /^(?:[cpst]h|[b-df-hj-np-tv-z])[aeiouy]/.test(word.slice(end))) return word.slice(0, end);
  }
  return head;
}

/** Returns a square's name, abbreviated to fit in one row of `width` columns. */
export function oneLineName(table: Table, square: number, width: number): string {
  return shortName(labelOf(table, square), width, 1).join('');
}
