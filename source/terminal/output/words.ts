import { isSingleWidth } from '../../core/width.ts';
import { type Cell, isSameStyle } from './frame.ts';

/**
 * Terminals disagree about the width of some text, such as emoji and Arabic. This function merges each word of such
 * text into a single cell that spans several columns, so that the word is written in one piece. The letters then stay
 * joined, and a word that is drawn too narrow leaves one gap at its end. The row is processed up to column `end`.
 */
export function joinWords(row: readonly Cell[], end: number): readonly Cell[] {
  if (!row.some(isUncertain)) return row;
  const joined = [...row];
  for (const [start, first] of row.slice(0, end).entries()) {
    const isInEarlierWord = joined[start] !== first;
    if (isInEarlierWord || !isUncertain(first)) continue;
    let after = start + 1;
    while (continues(row, after, first, end)) after++;
    const texts = row.slice(start, after).map(({ text }) => text);
    joined.fill({ text: '', style: first.style }, start + 1, after);
    joined[start] = { text: texts.join(''), style: first.style };
  }
  return joined;
}

/** Returns the number of columns taken by the character that starts at column `x` of a row. */
export function widthAt(row: readonly Cell[], x: number): number {
  let width = 1;
  while (row[x + width]?.text === '') width++;
  return width;
}

function isUncertain({ text }: Cell): boolean {
  // Every cell of a changed row is tested, so plain ASCII is settled without a regular expression.
  return (text.length > 1 || text > '~') && !isSingleWidth(text);
}

/**
 * Returns whether the cell at column `x` belongs to the word that starts with the cell `first`. A space counts as part
 * of the word if an emoji, or another character of uncertain width, comes straight after the space.
 */
function continues(row: readonly Cell[], x: number, first: Cell, end: number): boolean {
  const cell = row[x];
  if (cell === undefined || cell.text === '') return cell !== undefined;
  if (x + widthAt(row, x) > end || !isSameStyle(cell.style, first.style)) return false;
  return cell.text === ' ' ? isUncertain(row[x + 1] ?? cell) : isUncertain(cell) || /[\p{L}\d]/u.test(cell.text);
}
