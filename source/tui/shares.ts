import type { Mark } from './components/text/picture.tsx';
import { filled, seatColor, type Theme } from './theme.ts';

/** Without fills, neighbouring seats are told apart by these too. */
const SHADES = '█░▒·';

/** How many of some cells each share of 1 gets. The borders are rounded, so that they add up. */
export function cellsFor(shares: readonly number[], cells: number): number[] {
  let [total, border] = [0, 0];
  return shares.map((share) => {
    const start = border;
    total += share;
    border = Math.round(total * cells);
    return border - start;
  });
}

/** A cell of a seat's share of a bar or a chart, which may hold a character of its label. */
export function shareMark(theme: Theme, seat: number, label?: string): Mark {
  const color = seatColor(theme, seat);
  if (label !== undefined || theme.isPainted) return { ...filled(theme, color), text: label ?? ' ' };
  return { color, text: SHADES.charAt(seat % SHADES.length) };
}
