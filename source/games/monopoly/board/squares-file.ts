import { capitalize, quote } from '../../../core/text.ts';
import { MAX_SQUARES, MIN_SQUARES } from '../rules.ts';
import type { Role } from '../squares/square.ts';
import type { SquareData } from '../squares/square-data.ts';
import { type BoardFile, lookupKey, MAX_NAME_LENGTH, type Row, readAmount } from './board-file.ts';

const HOUSE_COST = 50;
const RENTS = [
  'the rent',
  ...['1 house', '2 houses', '3 houses', '4 houses'].map((houses) => `the rent with ${houses}`),
];

const KNOWN_SQUARES: readonly { readonly name: string; readonly role: Role }[] = [
  { name: 'GO', role: 'go' },
  { name: 'Jail', role: 'jail' },
  { name: 'Jail/Just Visiting', role: 'jail' },
  { name: 'Free Parking', role: 'parking' },
  { name: 'Go to Jail', role: 'go-to-jail' },
  { name: 'Chance', role: 'chance' },
  { name: 'Community Chest', role: 'community' },
];

/** Reads squares.txt. A row with a problem becomes a quiet square of its name, so that it causes no further ones. */
export function readSquares(boardFile: BoardFile, needsJail: boolean): SquareData[] {
  const rows = boardFile.body(
    ({ cells }) => readAmount(cells[0] ?? '') === null && knownSquare(cells[1]) === undefined,
  );
  const squares = rows.map(
    (row): SquareData =>
      readSquare(boardFile, row) ?? {
        kind: 'plain',
        name: (row.cells[1] ?? '').slice(0, MAX_NAME_LENGTH),
        role: 'quiet',
      },
  );
  const withRole = (role: Role): Row[] =>
    rows.filter(({ cells }) => knownSquare(cells[1])?.role === role && !/^[2-5]\b/.test(cells[0] ?? ''));

  if (rows.length < MIN_SQUARES || rows.length > MAX_SQUARES || rows.length % 4 !== 0) {
    boardFile.problem(
      rows.at(-1),
      `expected ${MIN_SQUARES} to ${MAX_SQUARES} squares, a multiple of four, but there are ${rows.length}`,
    );
  }
  const [go, secondGo] = withRole('go');
  const [jail, secondJail] = withRole('jail');
  const [sender] = withRole('go-to-jail');
  if (rows.length > 0 && go !== rows[0]) boardFile.problem(rows[0], 'expected GO as the first square, written 1,GO');
  if (secondGo !== undefined) boardFile.problem(secondGo, 'expected only one GO');
  if (secondJail !== undefined) boardFile.problem(secondJail, 'expected only one Jail');
  if (jail === undefined && (sender !== undefined || needsJail)) {
    boardFile.problem(sender, 'expected a Jail square for players to be sent to: add the line 1,Jail');
  }
  return squares;
}

function knownSquare(name: string | undefined): (typeof KNOWN_SQUARES)[number] | undefined {
  return KNOWN_SQUARES.find((known) => lookupKey(known.name) === lookupKey(name ?? ''));
}

function readSquare(boardFile: BoardFile, row: Row): SquareData | null {
  const kind = readAmount(row.cells[0] ?? '');
  if (kind === null || kind === 0) {
    return boardFile.problem(row, `expected a kind from 1 to 5 in field 1, not ${quote(row.cells[0] ?? '')}`);
  }
  const name = boardFile.name(row, 1, "the square's name");
  if (name === null) return null;
  if (kind === 2) return readStreet(boardFile, row, name);
  if (kind === 3) {
    const amount = boardFile.amount(row, 2, 'the tax');
    return amount !== null && boardFile.endsAfter(row, 3) ? { kind: 'tax', name, amount } : null;
  }
  if (kind === 4 || kind === 5) {
    const price = boardFile.amount(row, 2, 'the price');
    const figure = price === null ? null : boardFile.amount(row, 3, kind === 4 ? 'the rent' : 'the multiplier');
    if (price === null || figure === null || !boardFile.endsAfter(row, 4)) return null;
    return kind === 4
      ? { kind: 'railroad', name, price, baseRent: figure }
      : { kind: 'utility', name, price, multiplier: figure };
  }
  const known = knownSquare(name);
  if (known === undefined && kind > 5) {
    const names = KNOWN_SQUARES.map((square) => square.name).join(', ');
    return boardFile.problem(
      row,
      `expected a kind from 1 to 5 for ${quote(name)}; kind ${kind} serves only for ${names}`,
    );
  }
  return boardFile.endsAfter(row, 2) ? { kind: 'plain', ...(known ?? { name, role: 'quiet' }) } : null;
}

function readStreet(boardFile: BoardFile, row: Row, name: string): SquareData | null {
  const color = boardFile.name(row, 2, 'a colour');
  if (color === null || !boardFile.endsAfter(row, 9)) return null;
  if (readAmount(color) !== null) return boardFile.problem(row, `expected a colour in field 3, not ${quote(color)}`);
  const figures: number[] = [];
  for (const [place, what] of ['the price', ...RENTS].entries()) {
    const figure = boardFile.amount(row, 3 + place, what);
    if (figure === null) return null;
    figures.push(figure);
  }
  const [price = 0, ...rents] = figures;
  const colorName = color
    .toLowerCase()
    .split(/[ _-]+/)
    .map(capitalize)
    .join(' ');
  return { kind: 'street', name, color: colorName, price, rents, houseCost: HOUSE_COST };
}
