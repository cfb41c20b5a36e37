import type { Capabilities } from '../capabilities.ts';
import { colorCode } from './colors.ts';
import type { CellStyle } from './frame.ts';

/** The ANSI codes that reset bold, dim, italic, underline, inverse, strikethrough, text colour and background. */
const UNDO = ['22', '22', '23', '24', '27', '29', '39', '49'];

/** Returns the shortest ANSI escape sequence that switches a terminal from one cell style to another. */
export function styleChange(before: CellStyle, after: CellStyle, colors: Capabilities['colors']): string {
  const from = codesOf(before, colors);
  const to = codesOf(after, colors);
  const undone = UNDO.filter((_code, slot) => from[slot] !== '' && to[slot] === '');
  // ANSI code 22 resets both bold and dim, so whichever of the two should remain must be set again.
  const isLost = (slot: number): boolean => slot < 2 && undone.includes('22');
  const changes = [...undone, ...to.filter((code, slot) => code !== '' && (code !== from[slot] || isLost(slot)))].join(
    ';',
  );
  const afresh = ['0', ...to.filter((code) => code !== '')].join(';').replace(/^0$/, '');
  return changes === '' ? '' : `\x1b[${afresh.length < changes.length ? afresh : changes}m`;
}

function codesOf(
  { color, background, bold, dim, italic, underline, inverse, strikethrough }: CellStyle,
  colors: Capabilities['colors'],
): string[] {
  return [
    bold ? '1' : '',
    dim ? '2' : '',
    italic ? '3' : '',
    underline ? '4' : '',
    inverse ? '7' : '',
    strikethrough ? '9' : '',
    color === null || colors === 'none' ? '' : colorCode(color, false, colors),
    background === null || colors === 'none' ? '' : colorCode(background, true, colors),
  ];
}
