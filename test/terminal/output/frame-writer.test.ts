import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../source/core/lists.ts';
import { widthOf } from '../../../source/core/width.ts';
import { cellsOf } from '../../../source/terminal/output/cells.ts';
import { BLANK, PLAIN } from '../../../source/terminal/output/frame.ts';
import { FrameWriter } from '../../../source/terminal/output/frame-writer.ts';
import { Screen } from '../../support/screen.ts';
import { abilitiesWith, anyPen, caughtUp, DEPTHS, pictureOfFrame, pictureOfScreen, WIDTHS } from '../support.ts';

const anySize = fc.record({ columns: fc.integer({ min: 2, max: 12 }), rows: fc.integer({ min: 1, max: 3 }) });
const anyStroke = fc.record({ x: fc.nat(11), y: fc.nat(2), text: fc.constantFrom(...WIDTHS.keys()), style: anyPen });
const anyFrames = fc.array(fc.array(anyStroke, { maxLength: 20, size: 'max' }), { minLength: 1, maxLength: 6 });

/** The frame with one more character on it. A wide character that it covers in part is wiped. */
function stroked(frame, { x, y, text, style }) {
  const row = [...frame[y % frame.length]];
  const cells = range(WIDTHS.get(text)).map((part) => ({ text: part === 0 ? text : '', style }));
  const left = x % (row.length - cells.length + 1);
  if (row[left].text === '') row[left - 1] = BLANK;
  if (row[left + cells.length]?.text === '') row[left + cells.length] = BLANK;
  return frame.with(y % frame.length, row.toSpliced(left, cells.length, ...cells));
}

function frameOf(text, { columns, rows }) {
  const lines = text.split('\n').map(cellsOf);
  return range(rows).map((y) => range(columns).map((x) => lines[y]?.[x] ?? BLANK));
}

function terminalFor(size) {
  const screen = new Screen(() => undefined, size);
  screen.receive('\x1b[?1049h\x1b[?7l');
  return screen;
}

test.each(DEPTHS)('after any frames and resizes, the terminal shows the last frame (colours: %s)', async (depth) => {
  const property = fc.asyncProperty(fc.array(fc.tuple(anySize, anyFrames), { maxLength: 3 }), async (series) => {
    const writer = new FrameWriter(abilitiesWith(depth));
    const screen = terminalFor();
    for (const [size, frames] of series) {
      screen.terminal.resize(size.columns, size.rows);
      screen.receive(writer.clear());
      let frame = frameOf('', size);
      for (const strokes of frames) {
        frame = strokes.reduce(stroked, frame);
        screen.receive(writer.write(frame));
      }
      await caughtUp(screen);
      expect(pictureOfScreen(screen)).toEqual(pictureOfFrame(frame, depth));
      expect(writer.write(structuredClone(frame))).toBe('');
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 100 });
});

const SIZE = { columns: 12, rows: 2 };

function writings(depth, ...texts) {
  const writer = new FrameWriter(abilitiesWith(depth));
  return texts.map((text) => writer.write(frameOf(text, SIZE)));
}

test.each([
  ['one changed cell', 'true', 'abcdefghij', 'abcdeXghij', '\x1b[1;6HX'],
  ['two cells far apart', 'true', 'abcdefghij', 'XbcdefghiY', '\x1b[1HX\x1b[8CY'],
  ['nothing for a colour that cannot be seen', 'none', 'a', '\x1b[38;2;1;2;3ma', ''],
  [
    'an erasure, for the ground of the bottom-right cell',
    '256',
    '',
    `\n${' '.repeat(11)}\x1b[44m `,
    '\x1b[2;12H\x1b[44m\x1b[K',
  ],
  [
    'cells on one ground together',
    '256',
    '',
    '\x1b[41ma\x1b[44mb\n\x1b[41mc',
    '\x1b[1H\x1b[41ma\x1b[2Hc\x1b[1;2H\x1b[44mb',
  ],
  ['nothing in the bottom-right cell', 'true', '', `\n${' '.repeat(11)}X`, ''],
])('it writes %s', (_name, depth, before, after, bytes) => {
  expect(writings(depth, before, after)[1]).toBe(bytes);
});

test.each(['😀', '👩‍👩‍👧‍👦', '🇸🇪', '❤️', '👍🏽'])(
  'borders stay put whatever width a terminal gives %s',
  async (emoji) => {
    const size = { columns: 10 + widthOf(emoji), rows: 2 };
    const screen = terminalFor(size);
    const writer = new FrameWriter(abilitiesWith('true'));
    for (const name of ['a'.repeat(widthOf(emoji)), emoji])
      screen.receive(writer.write(frameOf(`│${name}│cdefgh│`, size)));
    await caughtUp(screen);
    expect(
      pictureOfScreen(screen)[0]
        .split('|')
        .slice(1 + widthOf(emoji)),
    ).toEqual(pictureOfFrame([[...'│cdefgh│  '].map((text) => ({ text, style: PLAIN }))], 'true')[0].split('|'));
  },
);

test.each(['प्रिया', 'นํ้าฝน ใจดี', '👍🏽Lee'])('%s is written in one piece, also when only its end changes', (name) => {
  const writer = new FrameWriter(abilitiesWith('true'));
  for (const end of ['a', 'b']) {
    expect(writer.write(frameOf(`│${name}${end} │`, { columns: 20, rows: 2 }))).toContain(`\x1b[2G${name}${end}\x1b[`);
  }
});
