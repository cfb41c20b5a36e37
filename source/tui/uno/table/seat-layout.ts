import { at, range, splitEvenly } from '../../../core/lists.ts';
import type { Area } from '../../components/layout/placed.tsx';
import type { BoxSize } from '../../hooks/use-box-size.ts';

/** How the opponents' seats are distributed around the piles of a card table. */
export interface SeatArrangement {
  /** The number of Uno opponents shown on each side of the draw and discard piles. */
  readonly perSide: number;
  /** The number of Uno opponents shown above the draw and discard piles. `lines` is how many rows they form. */
  readonly onTop: number;
  readonly lines: number;
}

/** The areas of a card table that are available for the opponents' seats. */
interface SeatSpace {
  /** The strip of the Uno screen above the draw and discard piles, where opponents are shown. */
  readonly top: Area;
  readonly middle: Area;
  /** The maximum size at which an opponent's seat is drawn. */
  readonly seat: BoxSize;
  /** The maximum height of a seat beside the piles. */
  readonly sideRows: number;
}

/** Returns the area of each opponent's seat at a card table, clockwise from the viewer's left. */
export function layOutSeats({ perSide, onTop, lines }: SeatArrangement, space: SeatSpace): Area[] {
  const [left, right] = sidesOf(perSide, space);
  const [topLine = [], ...lowerLines] = linesOf(splitEvenly(onTop, lines).reverse(), space);
  // Opponents can fill several rows above the piles. To keep the order of play clockwise, split every row except the
  // top one in half. The opponents in the left halves play before the top row, and those in the right halves after it.
  const lowerLeft = lowerLines.flatMap((line) => line.slice(0, Math.ceil(line.length / 2)));
  const lowerRight = lowerLines.flatMap((line) => line.slice(Math.ceil(line.length / 2)).reverse());
  return [...left.reverse(), ...lowerLeft.reverse(), ...topLine, ...lowerRight, ...right];
}

function sidesOf(count: number, { top, middle, seat, sideRows }: SeatSpace): [left: Area[], right: Area[]] {
  const width = Math.min(middle.x - 1, seat.width);
  const height = Math.min(sideRows, Math.floor(middle.height / count) - Number(count > 1));
  const margin = Math.floor((middle.x - width) / 2);
  const side = (x: number): Area[] =>
    range(count).map((place) => {
      const y = middle.y + Math.floor(((place + 0.5) * middle.height) / count - height / 2);
      return { x, y, width, height };
    });
  return [side(margin), side(top.width - margin - width)];
}

function linesOf(counts: readonly number[], { top, seat }: SeatSpace): Area[][] {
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
