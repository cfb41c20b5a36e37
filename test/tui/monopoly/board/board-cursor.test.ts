import { describe, expect, test } from 'vitest';
import { range } from '../../../../source/core/lists.ts';
import { squareBeyond, stepOnBoard } from '../../../../source/tui/monopoly/board/board-cursor.ts';
import { layOutTable } from '../../../../source/tui/monopoly/layout.ts';
import { classic, owned, quick } from '../../../support/monopoly-scenes.ts';
import { atTable, PANE, PHONE, SMALL } from '../../support.tsx';
import { arrowsTo } from '../support.ts';

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const OPPOSITES = { left: 'right', right: 'left', up: 'down', down: 'up' };

/** The column and row at which a square of a ring is drawn, with GO at the bottom right. */
function placeOf(square, edge) {
  const along = square % edge;
  return [
    [edge - along, edge],
    [0, edge - along],
    [along, 0],
    [edge, along],
  ][Math.floor(square / edge)];
}

describe.each([12, 40, 60])('on a ring of %i squares', (squares) => {
  const layout = layOutTable(squares, 4, { width: 160, height: 47 });
  const edge = squares / 4;

  test('every arrow goes to the square that it points at, or else inwards to the buttons, or else nowhere', () => {
    for (const from of range(squares)) {
      for (const [direction, [across, down]] of Object.entries(STEPS)) {
        const [x, y] = placeOf(from, edge).map((place, axis) => place + [across, down][axis]);
        const pointedAt = range(squares).find((square) => placeOf(square, edge).join() === `${x},${y}`);
        const isInside = Math.min(x, y) > 0 && Math.max(x, y) < edge;
        expect(stepOnBoard(layout, squares, from, direction)).toBe(pointedAt ?? (isInside ? null : from));
      }
    }
  });

  test.each(Object.keys(STEPS))('leaving the buttons by %s is undone by the opposite arrow', (direction) => {
    for (const x of [0, 30, 100]) {
      const square = squareBeyond(layout, { x, y: x / 2, width: 9, height: 1 }, direction, 0);
      expect(stepOnBoard(layout, squares, square, OPPOSITES[direction])).toBeNull();
    }
  });
});

test('the arrows cross the buttons as they are drawn, and then go on to the square beside them', () => {
  const screen = atTable(classic().landOn(6));
  expect(screen.press('right').words).toContain('❯ Auction it');
  expect(screen.press('right').words).not.toContain('❯');
  expect(screen.words).toMatch(/Landing here costs.*\$75/);
  expect(screen.press('left', 'left', 'down').words).toContain('❯ Trade');
  expect(screen.press('down').words).toContain('Whoever lands here');
});

test.each([SMALL, PHONE, PANE])(
  'the strip at $columns x $rows is above the buttons, and shows all 40 deeds',
  (size) => {
    const scene = quick();
    const screen = atTable(scene, { size }).press('up');
    const isRing = size === SMALL;
    const [go, ...others] = scene.shown.squares;
    if (isRing) screen.press(...arrowsTo(0));
    for (const [step, { name }] of [...others, go].entries())
      expect(screen.press(isRing ? arrowsTo(step + 1).at(-1) : 'right').text).toContain(name);
  },
);

describe('Enter on a square', () => {
  const on = (square) =>
    atTable(classic({ deeds: { ...owned(0, [1, 3]), ...owned(1, [5]) } })).press(...arrowsTo(square));

  test("opens the buildings of one's own deed", () => {
    expect(on(3).press('enter', '+').moves()).toEqual(['build 3']);
  });

  test("starts a trade for a rival's deed", () => {
    expect(on(5).press('enter', 'end', 'enter').moves()).toEqual(['offer 1 get 5']);
  });

  test('otherwise only goes back to the buttons', () => {
    const screen = on(6).press('enter');
    expect([screen.words, screen.moves()]).toEqual([expect.stringContaining('❯ Roll the dice'), []]);
  });
});

test("while building, the board's cursor picks one's own deeds, and no other square takes a house", () => {
  const screen = atTable(quick({ deeds: owned(0, [1, 39]) })).press('b', ...arrowsTo(38), '+');
  expect([screen.words, screen.moves()]).toEqual([expect.stringContaining('Back to your deeds'), []]);
  expect(screen.press('down', '+').moves()).toEqual(['build 39']);
});
