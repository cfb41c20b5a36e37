import { range } from '../../core/lists.ts';
import { money } from '../../core/text.ts';
import { currentRent } from '../../games/monopoly/describe.ts';
import { cachePerGame } from '../../games/monopoly/per-game.ts';
import { HOTEL, SALARY } from '../../games/monopoly/rules.ts';
import { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import type { Square } from '../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../games/monopoly/squares/tax-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { toHeight } from '../text/block.ts';
import { columnsOf, dim, fit, type Line, line, type Part, type Span, styled } from '../text/line.ts';
import { PALETTE, seatColor } from '../theme.ts';
import { bandColor } from './markers.ts';
import { shortName } from './short-names.ts';

/** A square, and what is to be shown on it. */
export interface SquareCell {
  readonly table: Table;
  readonly letters: readonly string[];
  readonly square: Square;
  /** What stands on it, one column each. */
  readonly tokens: readonly Span[];
  /** Whether the tokens are pieces, which are put in brackets where there is room. */
  readonly arePieces: boolean;
  readonly isFocused: boolean;
}

/** All that can change about how a square is drawn, as a text to compare. */
export function appearanceOf({ table, square, tokens, isFocused }: SquareCell): string {
  const holding = square instanceof BuyableSquare &&
    square.owner !== null && [square.owner, square.houses, square.mortgaged, square.rent(table, 1)];
  return `${isFocused} ${holding} ${tokens.map(({ text }) => text)}`;
}

/** A square of the top or bottom row, from its outer edge to its band. */
export function rowCell(cell: SquareCell, width: number, rows: number, isTop: boolean): Line[] {
  const { square, tokens } = cell;
  const nameRows = Math.min(2, rows);
  const text = toHeight(nameLines(cell, width, nameRows), nameRows);
  if (rows > 3) text.push(detail(cell, width));
  else if (rows > 1 && text[1]?.length === 0) text[1] = roleMark(square);
  const inside = text.map((row) => fit(row, width, 'center'));
  const color = bandColor(square);
  const band: Span = color === undefined ? { text: '─' } : { text: isTop ? '▀' : '▄', color };

  // Pieces stand next to the band, or on it if they have no row of their own. Any that do not fit there cover the name.
  const stand = (row: number, filler?: Span): Line =>
    fit(bracketed(cell, tokens.slice(row * width, (row + 1) * width), width), width, 'center', filler);
  const hasOwnRow = rows > 2;
  if (tokens.length > width) inside[inside.length - 1] = stand(1);
  const edge = fit(ownerMark(cell), width, 'center', { text: '─' });
  const floor = hasOwnRow ? [stand(0), fit([], width, 'left', band)] : [stand(0, band)];
  return isTop ? [edge, ...inside, ...floor] : [...floor.reverse(), ...inside, edge];
}

/** A square of the left or right side, with its band towards the middle. */
export function sideCell(cell: SquareCell, width: number, rows: number, isLeft: boolean): Line[] {
  const { square, tokens } = cell;
  const color = bandColor(square);
  const band: Span = color === undefined ? { text: ' ' } : { text: isLeft ? '▐' : '▌', color };
  const space = width - 4;
  const pieces = bracketed(cell, tokens, space);
  const nameWidth = rows > 1 || tokens.length === 0 ? space : space - columnsOf(pieces) - (cell.arePieces ? 0 : 1);
  const name = nameWidth > 2 && (nameLines(cell, nameWidth, 1)[0] ?? []);
  const align = isLeft ? 'left' : 'right';
  const texts: Part[] = rows > 2 ? [name, detail(cell, space)] : [name];
  return range(rows).map((row) => {
    const standing = row === Math.min(rows - 1, 2) && pieces;
    const text = fit(texts[row] ?? [], space - columnsOf(standing), align);
    const owner = fit(row === 0 && ownerMark(cell), 3, align);
    return isLeft ? line(owner, text, standing, band) : line(band, standing, text, owner);
  });
}

const shortNamesOf = cachePerGame(() => new Map<string, string[]>());

function nameLines({ table, square, isFocused }: SquareCell, width: number, rows: number): Line[] {
  const known = shortNamesOf(table);
  const key = `${square.index} ${width} ${rows}`;
  const lines = known.get(key) ?? shortName(square.name, width, rows);
  known.set(key, lines);
  const isCorner = square.index % (table.squares.length / 4) === 0;
  return lines.map((text) => [
    { text, inverse: isFocused, bold: isCorner, dim: square instanceof BuyableSquare && square.mortgaged },
  ]);
}

function bracketed({ arePieces }: SquareCell, tokens: readonly Span[], width: number): Line {
  return arePieces && tokens.length > 0 && tokens.length + 2 <= width ? line('(', tokens, ')') : tokens;
}

/** The owner's letter, then the number of houses, `H` for a hotel or `m` for a mortgage. */
function ownerMark({ square, letters }: SquareCell): Line {
  if (!(square instanceof BuyableSquare) || square.owner === null) return [];
  const state = square.mortgaged ? 'm' : square.houses === HOTEL ? 'H' : square.houses || '';
  return styled({ color: seatColor(square.owner), bold: true }, `${letters[square.owner]}${state}`);
}

function roleMark({ role }: Square): Line {
  if (role === 'go') return dim(`←${money(SALARY)}`);
  return role === 'chance' ? dim('?') : [];
}

/** The price while it is for sale; then the houses, drawn, and the rent. */
function detail({ table, square }: SquareCell, width: number): Line {
  if (square instanceof TaxSquare) return dim(`pay ${money(square.amount)}`);
  if (!(square instanceof BuyableSquare)) return roleMark(square);
  if (square.owner === null) return dim(money(square.price));
  if (square.mortgaged) return dim('mortgaged');
  const houses =
    square.houses === HOTEL
      ? styled({ color: PALETTE.red }, '███')
      : styled({ color: PALETTE.green }, '▲'.repeat(square.houses));
  const rent = line(houses, square.houses > 0 ? ' ' : dim('rent '), currentRent(table, square));
  return columnsOf(rent) <= width ? rent : square.houses > 0 ? houses : line(currentRent(table, square));
}
