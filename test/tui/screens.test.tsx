import { describe, expect, test } from 'vitest';
import { KEYS } from '../support/screen.ts';
import { BothWays } from '../terminal/output/both-ways.tsx';
import { GALLERY } from './gallery.tsx';
import { hardToRead } from './legibility.ts';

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
