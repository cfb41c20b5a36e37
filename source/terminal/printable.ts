import { type Abilities, glyphFor } from './abilities.ts';
import { PLAIN, readFrame } from './frame.ts';
import { penChange } from './pens.ts';

/** One drawn row as ordinary output, in the glyphs and, if `isStyled`, the colours that a terminal has. */
export function printable(row: string, { colors, glyphs }: Abilities, isStyled: boolean): string {
  const [cells = []] = readFrame(row, [], { columns: 2 * row.length, rows: 1 });
  let pen = PLAIN;
  let text = '';
  for (const cell of cells) {
    text += (isStyled ? penChange(pen, cell.pen, colors) : '') + glyphFor(cell.text, glyphs);
    pen = cell.pen;
  }
  return text.trimEnd();
}
