import { at } from '../../core/lists.ts';
import type { Style } from './line.ts';

/** The colours of the Uno tables. They are mid-tones, each with a hue of its own, to stay apart among 16 colours. */
export const PALETTE = {
  red: 0xe5484d,
  orange: 0xe8791d,
  yellow: 0xc9a100,
  green: 0x2f9e55,
  cyan: 0x1a9fbf,
  blue: 0x4a74f0,
  purple: 0x9b59d0,
  pink: 0xdd55a5,
  brown: 0xa5683a,
  olive: 0x7f9a1e,
} as const;

const SEAT_COLORS = ['cyan', 'orange', 'green', 'purple', 'pink', 'blue', 'yellow', 'red', 'olive', 'brown'] as const;

/** The selected choice, and headings. */
export const ACCENT: Style = { color: PALETTE.cyan, bold: true };

/** Something that was refused or went wrong. */
export const WARNING: Style = { color: PALETTE.red, bold: true };

/** A hint or other good news. */
export const ADVICE: Style = { color: PALETTE.green, bold: true };

/** Text on a coloured ground, in whichever of black and white reads better on it. */
export function filled(background: number): Style {
  return { background, color: background === PALETTE.blue || background === PALETTE.red ? 0xffffff : 0x000000 };
}

/** A seat's colour. */
export function seatColor(seat: number): number {
  return PALETTE[at(SEAT_COLORS, seat % SEAT_COLORS.length)];
}
