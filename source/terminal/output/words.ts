import { isSimple } from '../../core/width.ts';
import { type Cell, isSameStyle } from './frame.ts';

/**
 * A row in which words that terminals measure differently are each one wide cell, as far as column `end`. Written in one
 * piece, such a word stays whole and keeps its joins, and any columns that a terminal does not need are left after it.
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

/** How many columns the character in a cell is given. */
export function widthAt(row: readonly Cell[], x: number): number {
  let width = 1;
  while (row[x + width]?.text === '') width++;
  return width;
}

function isUncertain({ text }: Cell): boolean {
  return text !== ' ' && !isSimple(text);
}

/** Whether a cell belongs to the word before it. A name may have several, so a space between two such words does. */
function continues(row: readonly Cell[], x: number, first: Cell, end: number): boolean {
  const cell = row[x];
  if (cell === undefined || cell.text === '') return cell !== undefined;
  if (x + widthAt(row, x) > end || !isSameStyle(cell.style, first.style)) return false;
  return cell.text === ' ' ? isUncertain(row[x + 1] ?? cell) : isUncertain(cell) || /[\p{L}\d]/u.test(cell.text);
}
