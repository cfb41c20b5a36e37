import { at, range, stepFrom, wrapAround } from '../../../core/lists.ts';
import type { Direction } from '../../components/controls/arrows.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { TableLayout } from '../layout.ts';

/** The direction in which pieces travel along each side of the ring, starting with the side after GO. */
const ONWARD: readonly Direction[] = ['left', 'up', 'right', 'down'];

/**
 * Returns the square that an arrow moves the cursor to from a square of the board, or null if the arrow points back at
 * the buttons. An arrow that points off the board leaves the cursor where it is.
 */
export function stepOnBoard(layout: TableLayout, squares: number, from: number, direction: Direction): number | null {
  const onward = (by: number): number => wrapAround(from + by, squares);
  if (!('ring' in layout)) return { left: onward(-1), right: onward(1), up: from, down: null }[direction];
  const edge = squares / 4;
  const quarterTurns = wrapAround(ONWARD.indexOf(direction) - Math.floor(from / edge), 4);
  const [behind, inward] = from % edge === 0 ? [1, null] : [2, 1];
  if (quarterTurns === 0) return onward(1);
  if (quarterTurns === behind) return onward(-1);
  return quarterTurns === inward ? null : from;
}

/**
 * Returns the square that lies in a direction from an area inside the ring, or null if there is none. Where the board
 * is a strip above the buttons, the cursor enters it on `shown`, the square around which it is scrolled.
 */
export function squareBeyond(layout: TableLayout, from: Area, direction: Direction, shown: number): number | null {
  if (!('ring' in layout)) return direction === 'up' ? shown : null;
  const { widths, heights, leftWidth } = layout.ring;
  const edge = heights.length + 1;
  // Corners are left out, because the opposite arrow would not lead back from one.
  const column = 1 + placeOf(widths.slice(1, -1), leftWidth + from.x + Math.floor(from.width / 2) - at(widths, 0));
  const row = 1 + placeOf(heights, from.y);
  return { down: edge - column, left: 2 * edge - row, up: 2 * edge + column, right: 3 * edge + row }[direction];
}

/** Returns the index of the tile that is nearest to an offset along a line of tiles with the given lengths. */
function placeOf(lengths: readonly number[], offset: number): number {
  let end = 0;
  const passed = lengths.filter((length) => {
    end += length;
    return end <= offset;
  });
  return Math.min(passed.length, lengths.length - 1);
}

/**
 * Returns the square that an arrow moves the cursor to when only some squares, listed in the order of play, can be
 * chosen: the one before or after `from`, if it is drawn in that direction. Otherwise the arrow does as it would on the
 * whole board, but never moves along it.
 */
export function stepAmong(
  layout: TableLayout,
  squares: number,
  options: readonly number[],
  from: number,
  direction: Direction,
): number | null {
  // A neighbour lies in every direction in which the way to it runs, which round a corner is more than one.
  const leadsTo = (to: number, by: 1 | -1): boolean =>
    range(wrapAround(by * (to - from), squares)).some((steps) => {
      const square = wrapAround(from + by * steps, squares);
      return stepOnBoard(layout, squares, square, direction) === wrapAround(square + by, squares);
    });
  const place = options.indexOf(from);
  const neighbourBy = (by: 1 | -1): number | undefined =>
    options.length === squares ? stepFrom(options, from, by) : options[place + by];
  const [neighbour] = ([1, -1] as const).flatMap((by) => {
    const to = neighbourBy(by);
    return to !== undefined && leadsTo(to, by) ? to : [];
  });
  return neighbour ?? (stepOnBoard(layout, squares, from, direction) === null ? null : from);
}
