import type { Mark } from './components/text/picture.tsx';
import { filledStyle, seatColor, type Theme } from './theme.ts';

/** The fill characters that tell adjacent seats apart in a chart when the theme has no background colours. */
const SHADES = '█░▒·';

/** Divides a number of cells among fractions that sum to 1. Rounding the running total keeps the sum exact. */
export function apportionCells(shares: readonly number[], cells: number): number[] {
  let [total, border] = [0, 0];
  return shares.map((share) => {
    const start = border;
    total += share;
    border = Math.round(total * cells);
    return border - start;
  });
}

/**
 * Returns the character and style for one terminal cell of a player's area in a win probability bar or chart. The cell
 * is filled with the player's colour, and shows the character `label` if one is given.
 */
export function shareMark(theme: Theme, seat: number, label?: string): Mark {
  const color = seatColor(theme, seat);
  if (label !== undefined || theme.isPainted) return { ...filledStyle(theme, color), text: label ?? ' ' };
  return { color, text: SHADES.charAt(seat % SHADES.length) };
}

/** The block characters that fill a cell from the bottom, in steps of one eighth. */
export const EIGHTHS = ' ▁▂▃▄▅▆▇█';
