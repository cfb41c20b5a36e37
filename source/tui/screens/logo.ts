import { BORDERS, beside, boxed } from '../text/block.ts';
import { bold, dim, type Line, styled } from '../text/line.ts';
import { filled, PALETTE } from '../theme.ts';

const COLORS = [PALETTE.red, PALETTE.yellow, PALETTE.green, PALETTE.blue, PALETTE.orange];

/** The program's name as a hand of cards, with a line beside it. */
export function logo(tagline: string): Line[] {
  const cards = COLORS.map((color, place) =>
    boxed([styled({ ...filled(color), bold: true }, ` ${'STACK'.charAt(place)} `)], BORDERS.round, { color }),
  );
  return [...beside([beside(cards), [[], bold('Stack Games'), dim(tagline)]], '  '), []];
}
