import type { Capabilities } from './capabilities.ts';
import { colorCode } from './colors.ts';
import type { CellStyle } from './frame.ts';

/** The shortest code that changes a terminal from one style to another. */
export function styleChange(before: CellStyle, after: CellStyle, colors: Capabilities['colors']): string {
  const from = codesOf(before, colors);
  const to = codesOf(after, colors);
  // A colour replaces another, but anything that is dropped needs a reset.
  const mustReset = from.some((code, slot) => code !== '' && to[slot] === '');
  const codes = to.filter((code, slot) => code !== '' && (mustReset || code !== from[slot]));
  if (mustReset) return `\x1b[${codes.length === 0 ? '' : `0;${codes.join(';')}`}m`;
  return codes.length === 0 ? '' : `\x1b[${codes.join(';')}m`;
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
