import { at } from '../../core/lists.ts';
import { cachePerGame } from '../../games/monopoly/per-game.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { dim, type Line, line, type Span } from '../text/line.ts';
import { filled, PALETTE, seatColor } from '../theme.ts';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const COLORS: ReadonlyMap<string, number> = new Map([
  ...Object.entries(PALETTE),
  ['light blue', PALETTE.cyan],
  ['teal', PALETTE.cyan],
  ['dark blue', PALETTE.blue],
  ['navy', PALETTE.blue],
  ['magenta', PALETTE.pink],
  ['violet', PALETTE.purple],
  ['gold', PALETTE.yellow],
  ['grey', 0x8b8b8b],
  ['gray', 0x8b8b8b],
]);

/** Each seat's letter: the first of its name that is free, or else any free one. Names in any script get one. */
export const lettersOf: (table: Table) => readonly string[] = cachePerGame(({ players }) => {
  const letters: string[] = [];
  for (const { name } of players) {
    const candidates =
      name
        .normalize('NFD')
        .toUpperCase()
        .replace(/[^A-Z]/g, '') + ALPHABET;
    letters.push([...candidates].find((letter) => !letters.includes(letter)) ?? '?');
  }
  return letters;
});

/** A seat's piece: its letter, on its colour. */
export function pieceOf(letters: readonly string[], seat: number): Span {
  return { text: at(letters, seat), ...filled(seatColor(seat)), bold: true };
}

/** The colour of a street's band. A colour that is not known by name gets one by its place on the board. */
export function bandColor(square: Square): number | undefined {
  if (!(square instanceof PropertySquare)) return undefined;
  const spare = Object.values(PALETTE);
  return COLORS.get(square.color.toLowerCase()) ?? at(spare, at(square.set, 0) % spare.length);
}

/** A deed's name, with its colour as a swatch and in words. */
export function deedLabel(deed: BuyableSquare): Line {
  const color = bandColor(deed);
  return line(
    color === undefined ? dim('· ') : { text: '■ ', color },
    deed.name,
    deed instanceof PropertySquare && dim(` ${deed.color}`),
  );
}
