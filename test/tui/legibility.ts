import { colorCode, paletteChannels } from '../../source/terminal/output/colors.ts';

/** The relative luminance of a colour as a terminal shows it, by WCAG's formula. */
function luminance(color, depth) {
  const code = colorCode(color, false, depth).split(';').map(Number);
  const [red, green, blue] = (depth === 'true' ? code.slice(2) : paletteChannels(code[2])).map((channel) =>
    channel <= 10 ? channel / 255 / 12.92 : ((channel / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The contrast ratio of a style's two colours, by WCAG's formula. */
function contrast({ color, background }, depth) {
  const [dark, light] = [color, background].map((value) => luminance(value, depth)).sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

/** Whether a cell lacks one of its two colours, or its text is too faint. Blocks are pictures, not text. */
function isHardToRead({ text, style }, depth) {
  if (style.background === null || (text.trim() !== '' && (style.color === null || style.dim))) return true;
  return /[^ ▀-▐]/.test(text) && contrast(style, depth) < 4.5;
}

/** Describes each cell of a frame that is hard to read. */
export function hardToRead(frame, depth) {
  const where = ({ text, style }, x, y) =>
    `${text} at ${x},${y} in ${style.color?.toString(16)} on ${style.background?.toString(16)}`;
  return frame.flatMap((row, y) => row.flatMap((cell, x) => (isHardToRead(cell, depth) ? where(cell, x, y) : [])));
}
