import type { Handlers } from '../../keymap.ts';
import type { Area } from '../layout/placed.tsx';

/** The way that an arrow key points. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** Returns the handlers of all four arrow keys, given one function that moves a cursor. */
export function arrowKeys(move: (direction: Direction) => void): Handlers {
  return { up: () => move('up'), down: () => move('down'), left: () => move('left'), right: () => move('right') };
}

/**
 * Returns what is drawn next to an area in a direction, or undefined at an edge. Left and right stay in their row. Up
 * and down go to the nearest row, and there to whatever is most nearly in line.
 */
export function neighbourOf<Target extends Area>(
  targets: readonly Target[],
  from: Area,
  direction: Direction,
): Target | undefined {
  const isAcross = direction === 'left' || direction === 'right';
  const gapTo = (target: Area): number => gapBetween(from, target, direction);
  const offsetOf = (target: Area): number =>
    isAcross
      ? Math.max(gapBetween(from, target, 'up'), gapBetween(from, target, 'down'))
      : Math.max(gapBetween(from, target, 'left'), gapBetween(from, target, 'right'));
  const ahead = targets.filter((target) => gapTo(target) >= 0 && !(isAcross && offsetOf(target) >= 0));
  const start = isAcross ? 'y' : 'x';
  // Of several targets in line, the one that starts nearest is chosen, so that rows of buttons are crossed in columns.
  const ranks = [
    gapTo,
    (target: Area): number => Math.max(-1, offsetOf(target)),
    (target: Area): number => Math.abs(target[start] - from[start]),
  ];
  return ahead.toSorted((a, b) => ranks.map((rank) => rank(a) - rank(b)).find(Boolean) ?? 0)[0];
}

/** Returns the number of cells between two areas, which is negative unless `to` lies wholly in that direction. */
function gapBetween(from: Area, to: Area, direction: Direction): number {
  switch (direction) {
    case 'up':
      return from.y - to.y - to.height;
    case 'down':
      return to.y - from.y - from.height;
    case 'left':
      return from.x - to.x - to.width;
    case 'right':
      return to.x - from.x - from.width;
  }
}
