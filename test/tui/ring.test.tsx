import { describe, expect, test } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { FullScreen } from '../../source/tui/components/full-screen.tsx';
import { fitRing } from '../../source/tui/monopoly/geometry.ts';
import { drawRing } from '../../source/tui/monopoly/ring.ts';
import { columnsOf } from '../../source/tui/text/line.ts';
import { ring } from '../support/monopoly-boards.ts';
import { classic, quick } from '../support/monopoly-scenes.ts';
import { Wired } from '../terminal/support.ts';
import { atTable, gameOf, LARGE, SMALL, USUAL } from './support.tsx';

const RING_SIZES = range(13).map((step) => 12 + 4 * step);
const MARKERS = [...'12345678'].map((text) => ({ text, isMarker: true }));

function sceneOf(squares) {
  return quick({ players: 5, files: { 'squares.txt': ring(squares) } });
}

describe.each([SMALL, USUAL, LARGE])('at $columns x $rows', (size) => {
  test.each(RING_SIZES)(
    'a ring of %i squares fills the width, and the left arrow reaches its last square',
    async (squares) => {
      const screen = new Wired(<FullScreen>{gameOf(sceneOf(squares)).app}</FullScreen>, { size });
      screen.press('left');
      await screen.settled();
      const { lines, text } = screen;
      const rows = lines.slice(0, lines.findIndex((row) => row.startsWith('└')) + 1);
      expect(rows.length).toBeGreaterThan(14);
      for (const row of rows) expect(row).toMatch(new RegExp(`^[┌├│└▲▼].{${size.columns - 2}}[┐┤│┘▲▼]$`));
      expect(text).toContain(`Meadow ${squares - 1}`);
      expect(text).toContain('❯ Roll the dice');
      expect(lines.at(-1)).toContain('? help');
    },
  );

  test.each(RING_SIZES)('each of %i squares shows when it is in focus, with eight markers on it', (squares) => {
    const { table } = sceneOf(squares).view;
    const geometry = fitRing(squares, size.columns, size.rows - 5);
    for (const focus of range(squares)) {
      const tokensOn = (square) => (square === focus ? MARKERS : []);
      const { top, bottom, left, right } = drawRing({ table, geometry, focus, arePieces: true, tokensOn });
      const markers = [top, bottom, left, right].flat(2).filter(({ isMarker }) => isMarker);
      expect(markers.map(({ text }) => text).sort(), `square ${focus}`).toEqual(MARKERS.map(({ text }) => text));
      const sides = left.map((row, y) => columnsOf(row) + geometry.centre.width + columnsOf(right[y]));
      expect(new Set([...top, ...bottom].map(columnsOf).concat(sides))).toEqual(new Set([size.columns]));
    }
  });
});

test.each([USUAL, SMALL])('the right arrow shows all 40 deeds in turn at $columns x $rows', (size) => {
  const scene = quick();
  const screen = atTable(scene, { size });
  const [go, ...others] = scene.shown.squares;
  for (const { name } of [...others, go]) expect(screen.press('right').text).toContain(name);
});

test('eight players with one initial each have a marker, and all show on one square', () => {
  const seats = Object.fromEntries(range(8).map((seat) => [seat, { name: `Ann ${seat}`, position: 13 }]));
  const { text } = atTable(classic({ players: 8, seats }));
  const markers = [...text.matchAll(/(\S) Ann \d \$1,500/g)].map(([, marker]) => marker);
  expect(new Set(markers).size).toBe(8);
  expect(text).toContain(markers.join(''));
});
