import { describe, expect, test } from 'vitest';
import { colorCode, paletteChannels } from '../../source/terminal/output/colors.ts';
import { KEYS } from '../support/screen.ts';
import { BothWays } from '../terminal/output/both-ways.tsx';
import { GALLERY } from './gallery.tsx';

const SIZES = {
  true: ['80x24', '60x20', '120x30', '160x48', '45x35', '90x14'],
  256: ['80x24'],
  none: ['80x24', '120x30', '45x35'],
};

/** Stock Ink takes long over a frame this large, so only the screens that grow with the window are drawn at it. */
const LARGEST = { size: '220x60', screens: ['menu', 'played', 'results', 'uno-classic', 'uno-stack-preview'] };

/** The keys, with the edge of any chat beside them, or the line on which a message is typed. */
const FOOTER = /^ (\S{1,5}( \w+)+ {2})+\S{1,5}( \w+)+ *│? *$|^ Say: /;

function sizeOf(text) {
  const [columns, rows] = text.split('x').map(Number);
  return { columns, rows };
}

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
function hardToRead(frame, depth) {
  const where = ({ text, style }, x, y) =>
    `${text} at ${x},${y} in ${style.color?.toString(16)} on ${style.background?.toString(16)}`;
  return frame.flatMap((row, y) => row.flatMap((cell, x) => (isHardToRead(cell, depth) ? where(cell, x, y) : [])));
}

describe.each(Object.keys(SIZES))('with colours %s', (depth) => {
  test.each(Object.keys(GALLERY))(
    '%s is painted as stock Ink draws it, and can be read, at each size',
    async (name) => {
      const [appOf, keys, wanted] = GALLERY[name];
      const isLargest = depth === 'true' && LARGEST.screens.includes(name);
      const sizes = [...SIZES[depth], ...(isLargest ? [LARGEST.size] : [])];
      const screen = new BothWays(appOf(), sizeOf(sizes[0]), depth);
      for (const bytes of keys.flatMap((key) => KEYS[key] ?? [...key])) {
        // The painter keeps what it learns of a tree, so it must see the tree change.
        screen.paint();
        screen.press(bytes);
      }
      for (const size of sizes) {
        screen.show(screen.app, sizeOf(size));
        const frame = screen.paint();
        const { painted, stock } = await screen.pictures(frame);
        const text = frame.map((row) => row.map((cell) => cell.text).join('')).join('\n');
        expect.soft(painted, size).toEqual(stock);
        expect.soft(text, size).toMatch(wanted);
        // Nothing from above may spill into the footer. A shared room has a row of its own below that.
        expect.soft(text.split('\n').slice(-2), size).toContainEqual(expect.stringMatching(FOOTER));
        if (depth !== 'none') expect.soft(hardToRead(frame, depth).slice(0, 3), size).toEqual([]);
      }
    },
  );
});
