import { formatList, plural, quote } from '../../../core/text.ts';
import type { BoardFile, Row } from './board-file.ts';
import { lettersAndDigits, type Meaning, meaningsOf } from './synonyms.ts';

/** The columns of a street's rents, by its number of houses. */
export const RENT_COLUMNS = ['rent', 'rent1', 'rent2', 'rent3', 'rent4'] as const;

/** What a column of a table can hold. */
export type Column = Meaning<'column'> | (typeof RENT_COLUMNS)[number];

/** What each of a row's cells holds. One that is not read has nothing. */
export type Columns = readonly (Column | undefined)[];

/** What messages call each column, and a title that is understood for it. */
export const COLUMN_WORDS: Readonly<Record<Column, readonly [what: string, title: string]>> = {
  kind: ['the kind', 'Kind'],
  name: ["the square's name", 'Name'],
  color: ['a colour', 'Colour'],
  price: ['the price', 'Price'],
  rent: ['the rent', 'Rent'],
  rent1: ['the rent with 1 house', '1 house'],
  rent2: ['the rent with 2 houses', '2 houses'],
  rent3: ['the rent with 3 houses', '3 houses'],
  rent4: ['the rent with 4 houses', '4 houses'],
  hotel: ['the rent with a hotel', 'Hotel'],
  houseCost: ['the cost of a house', 'House cost'],
  tax: ['the tax', 'Tax'],
  multiplier: ['the multiplier', 'Multiplier'],
  position: ['the position', 'Position'],
  unused: ['notes', 'Notes'],
};

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];
/** Such as `Rent 1`, `2 houses`, `RentBuild3` and `rent_with_4_houses`, once reduced to letters and digits. */
const NUMBERED_RENT = /^(?:rent)?(?:with|w)?(?:houses?|build|level|h|r)?([0-6])(?:houses?|h)?(?:rent)?$/;

/** The rows of a table, and the columns that its header names. Without a header that can be used, those are null. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly columns: Columns | null;
}

/**
 * Reads a table's header, if it has one, and skips any titles. `needed` are the columns that it must have, in the order
 * of a table with no header. The result is null if the header is faulty.
 */
export function readSheet(
  file: BoardFile,
  needed: readonly Column[],
  isData: (row: Row, columns: Columns) => boolean,
): Sheet | null {
  const isHeader = ({ cells }: Row): boolean => cells.filter((cell) => /\p{L}/u.test(cell) && isTitle(cell)).length > 1;
  // A lone # does not start a remark here: it is the title of a column of numbers.
  const first = file.rows.find((row) =>
    file.isRemark(row) ? row.cells[0] === '#' && isHeader(row) : isHeader(row) || isData(row, needed),
  );
  const header = first !== undefined && isHeader(first) ? first : undefined;
  const columns = header === undefined ? null : readHeader(file, header, needed);
  if (columns === undefined) return null;
  const isHeading = (row: Row): boolean => row.line <= (header?.line ?? 0) || !isData(row, columns ?? needed);
  return { columns, rows: file.body(isHeading, columns === null ? undefined : header) };
}

/** The text in one of a row's columns, which is empty if there is none. */
export function cellOf({ cells }: Row, columns: Columns, column: Column): string {
  return cells[columns.indexOf(column)] ?? '';
}

function isTitle(title: string): boolean {
  const words = title.replace(/\(.*\)/, '');
  return [...meaningsOf('column', words), ...meaningsOf('spareColumn', words), ...housesIn(title)].length > 0;
}

/** The number of houses that a title such as "Two houses" gives the rent for, as a list of one or none. */
function housesIn(title: string): number[] {
  const key = lettersAndDigits(title).replace(new RegExp(`(${NUMBER_WORDS.join('|')})(?=house)`), (word) =>
    String(NUMBER_WORDS.indexOf(word)),
  );
  return (NUMBERED_RENT.exec(key) ?? []).slice(1).map(Number);
}

/** Null if the row turns out to be a mere title, and undefined if it has a problem. */
function readHeader(file: BoardFile, header: Row, needed: readonly Column[]): Columns | null | undefined {
  const { cells } = header;
  const named = nameColumns(file, cells);
  const missing = needed.filter((column) => !named.includes(column));
  const repeated = named.find(
    (column, place) => column && !['unused', 'position'].includes(column) && named.indexOf(column) < place,
  );
  // A title that is not known is taken for what usually stands in its place, if that makes the header whole.
  if (repeated === undefined && missing.every((column) => named[needed.indexOf(column)] === undefined)) {
    const readings = missing.flatMap((column) => {
      const title = cells[needed.indexOf(column)];
      return title ? `${quote(title)} as ${COLUMN_WORDS[column][1]}` : [];
    });
    if (readings.length > 0) file.warn(header, `going by the usual order, read ${formatList(readings)}`);
    for (const column of missing) named[needed.indexOf(column)] = column;
    return named;
  }
  const isPartial = cells.length < needed.length && file.rows.some((row) => row.cells.length === needed.length);
  if (isPartial) {
    file.warn(header, 'this header has too few titles for its rows, so they are read in the usual order');
    return null;
  }
  file.problem(header, repeated === undefined ? askForTitles(missing) : askForOne(repeated, cells, named));
  return undefined;
}

function askForTitles(missing: readonly Column[]): string {
  const titles = formatList(missing.map((column) => `"${COLUMN_WORDS[column][1]}"`));
  return `expected ${plural(missing.length, 'a column', 'columns')} headed ${titles}: change the header, or add what is missing`;
}

function askForOne(column: Column, cells: readonly string[], named: Columns): string {
  const titles = formatList(cells.filter((_title, place) => named[place] === column).map(quote));
  return `expected one column for ${COLUMN_WORDS[column][0]}, but the header has ${titles}: rename or remove the wrong one`;
}

function nameColumns(file: BoardFile, cells: readonly string[]): (Column | undefined)[] {
  const titles = cells
    // One title over many columns, as in "House, House, House, House", says nothing of any of them.
    .map((title) => (cells.filter((other) => other === title).length > 2 ? '' : title))
    .map((title) => title.replace(/ ?\((.*)\)$/, (whole, sign: string) => (file.amounts.readSign(sign) ? '' : whole)));
  const plain = titles.map((title) => meaningsOf('column', title)[0]);
  const counts = titles.flatMap(housesIn);
  // With a Rent 5 and no other bare rent, Rent 1 is that.
  const from = Number(!plain.includes('rent') && !counts.includes(0) && counts.includes(5));
  const named = titles.map((title, place): Column | undefined => {
    const [count] = housesIn(title);
    return plain[place] ?? (count === undefined ? undefined : [...RENT_COLUMNS, 'hotel' as const][count - from]);
  });
  for (const [place, title] of titles.entries())
    named[place] ??= meaningsOf('spareColumn', title).find((column) => !named.includes(column));
  return named;
}
