import { at, range, shareOut } from '../../core/lists.ts';
import type { Area } from '../components/layout/placed.tsx';
import type { BoxSize } from '../hooks/use-box-size.ts';

/** How the seats are shared out around the piles. */
export interface SeatArrangement {
  /** How many are on each side of the piles. */
  readonly perSide: number;
  /** How many are above the piles, and in how many lines. */
  readonly onTop: number;
  readonly lines: number;
}

/** The room that there is for seats. */
interface SeatRoom {
  /** The band above the piles. */
  readonly top: Area;
  readonly middle: Area;
  /** The largest that a seat is drawn. */
  readonly seat: BoxSize;
}

/** Where each seat is, clockwise from the viewer's left. */
export function layOutSeats({ perSide, onTop, lines }: SeatArrangement, room: SeatRoom): Area[] {
  const [left, right] = sidesOf(perSide, room);
  const [topLine = [], ...lowerLines] = linesOf(shareOut(onTop, lines).reverse(), room);
  // Play comes up through the left halves of any lower lines, and goes down through the right ones.
  const lowerLeft = lowerLines.flatMap((line) => line.slice(0, Math.ceil(line.length / 2)));
  const lowerRight = lowerLines.flatMap((line) => line.slice(Math.ceil(line.length / 2)).reverse());
  return [...left.reverse(), ...lowerLeft.reverse(), ...topLine, ...lowerRight, ...right];
}

function sidesOf(count: number, { top, middle, seat }: SeatRoom): [left: Area[], right: Area[]] {
  const width = Math.min(middle.x - 1, seat.width);
  const height = Math.min(seat.height, Math.floor(middle.height / count) - Number(count > 1));
  const margin = Math.floor((middle.x - width) / 2);
  const side = (x: number): Area[] =>
    range(count).map((place) => {
      const y = middle.y + Math.floor(((place + 0.5) * middle.height) / count - height / 2);
      return { x, y, width, height };
    });
  return [side(margin), side(top.width - margin - width)];
}

function linesOf(counts: readonly number[], { top, seat }: SeatRoom): Area[][] {
  return counts.map((count, line) => {
    const pitch = Math.floor(top.width / at(counts, 0));
    const width = Math.min(pitch, seat.width);
    const left = Math.floor((top.width - count * pitch + pitch - width) / 2);
    return range(count).map((place) => ({
      x: left + place * pitch,
      y: top.y + line * seat.height,
      width,
      height: seat.height,
    }));
  });
}
