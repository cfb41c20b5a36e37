import { type Capabilities, glyphFor } from './capabilities.ts';
import { PLAIN, readFrame } from './frame.ts';
import { styleChange } from './style-codes.ts';

/** One drawn row as ordinary output, in the glyphs and, if `isStyled`, the colours that a terminal has. */
export function printable(row: string, { colors, glyphs }: Capabilities, isStyled: boolean): string {
  const [cells = []] = readFrame(row, [], { columns: 2 * row.length, rows: 1 });
  let style = PLAIN;
  let text = '';
  for (const cell of cells) {
    text += (isStyled ? styleChange(style, cell.style, colors) : '') + glyphFor(cell.text, glyphs);
    style = cell.style;
  }
  return text.trimEnd();
}
