import { at } from '../../../core/lists.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import { formatList, plural, quote } from '../../../core/text.ts';
import { amountIn } from './amounts.ts';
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

/** The end of a title such as `Price (£)`, `Price £` or `Price kr`. */
const SIGN_IN_TITLE = / ?\(.*\)$| \S+$|\p{Sc}$/u;
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

/** The rows of a table, and the columns that its header names, or null if it has none. */
export interface Sheet {
  readonly rows: readonly Row[];
  readonly columns: Columns | null;
}

/**
 * Reads a table's header, if it has one, and skips any titles. `needed` are the columns that it must have, in the order
 * of a table with no header. A header that cannot be used is reported, and leaves no sheet.
 */
export function readSheet(
  file: BoardFile,
  needed: readonly Column[],
  isData: (row: Row, columns: Columns) => boolean,
): Sheet | null {
  const isHeader = ({ cells }: Row): boolean => cells.filter((cell) => /\p{L}/u.test(cell) && isTitle(cell)).length > 1;
  // A lone # does not start a remark here: it is the title of a column of numbers.
  const header = file.rows.find((row) =>
    file.isRemark(row) ? row.cells[0] === '#' && isHeader(row) : isHeader(row) || isData(row, needed),
  );
  if (header === undefined || !isHeader(header))
    return { columns: null, rows: file.body((row) => !isData(row, needed)) };
  const columns = readHeader(file, header, needed);
  if (!columns.ok) return file.problem(header, columns.reason);
  const isHeading = (row: Row): boolean => row.line <= header.line || !isData(row, columns.value);
  return { columns: columns.value, rows: file.body(isHeading, header) };
}

/** The amount in one of a row's columns, or null if there is a problem with it. */
export function amountOf(file: BoardFile, row: Row, columns: Columns, column: Column): number | null {
  return file.amount(row, columns.indexOf(column), COLUMN_WORDS[column][0]);
}

/** The text in one of a row's columns, which is empty if there is none. */
export function cellOf({ cells }: Row, columns: Columns, column: Column): string {
  return cells[columns.indexOf(column)] ?? '';
}

function isTitle(title: string): boolean {
  const words = title.replace(/\(.*\)/, '');
  return [...meaningsOf('column', words), ...meaningsOf('spareColumn', words), ...housesIn(title)].length > 0;
}

/** The number of houses in a title such as `Rent 1`, `Two houses` or `rent_house_3`, as a list of one or none. */
function housesIn(title: string): number[] {
  const key = lettersAndDigits(title).replace(new RegExp(`(${NUMBER_WORDS.join('|')})(?=house)`), (word) =>
    String(NUMBER_WORDS.indexOf(word)),
  );
  const [, before = '', count, after = ''] = /^(\D*?)(?:with)?([0-6])(\D*)$/.exec(key) ?? [];
  const isAboutRent = (words: string): boolean => {
    const rest = words.replace(/^rent|rent$/, '');
    return rest === '' || meaningsOf('houses', rest).length > 0 || meaningsOf('column', rest).includes('rent');
  };
  return count !== undefined && isAboutRent(before) && isAboutRent(after) ? [Number(count)] : [];
}

function readHeader(file: BoardFile, header: Row, needed: readonly Column[]): Result<Columns> {
  const { cells } = header;
  const rows = file.rows.filter(({ line }) => line > header.line);
  const named = nameColumns(file, cells);
  // Whatever the first column is headed, numbers that never repeat are positions, and ones that do may be kinds.
  const numbers = rows.map((row) => amountIn(row.cells[0] ?? ''));
  const isCounting = !numbers.includes(null) && new Set(numbers).size === rows.length;
  if (named[0] === undefined || named[0] === 'position' || (isCounting && named[0] === 'kind'))
    named[0] = isCounting ? 'position' : undefined;

  const repeated = named.find((column, place) => column && !isIgnored(column) && named.indexOf(column) < place);
  if (repeated !== undefined) return refuse(askForOne(repeated, cells, named));
  const missing = needed.filter((column) => !named.includes(column));
  if (missing.every((column) => named[needed.indexOf(column)] === undefined)) {
    const readings = missing.flatMap((column) => {
      const title = cells[needed.indexOf(column)];
      return title ? `${quote(title)} as ${COLUMN_WORDS[column][1]}` : [];
    });
    if (readings.length > 0) file.warn(header, `going by the usual order, read ${formatList(readings)}`);
    for (const column of missing) named[needed.indexOf(column)] = column;
    const unknown = cells.filter((title, place) => title !== '' && named[place] === undefined);
    if (unknown.length > 0) file.note(header, `nothing is read under ${formatList(unknown.map(quote), 'or')}`);
    return ok(named);
  }
  // Rows that have just the usual cells can do without a header, unless that puts a figure somewhere else.
  const isUsualWidth = Math.max(...rows.map((row) => row.cells.length)) === needed.length;
  const isAtOdds = (column: Column | undefined, place: number): boolean =>
    isIgnored(column) ||
    (cells.length >= needed.length && needed.slice(1).some((one) => one === column && one !== needed[place]));
  if (!isUsualWidth || named.some(isAtOdds)) return refuse(askForTitles(missing));
  file.warn(
    header,
    `the rows are read in the usual order, since no column is headed "${COLUMN_WORDS[at(missing, 0)][1]}"`,
  );
  return ok(needed);
}

function isIgnored(column: Column | undefined): boolean {
  return column === 'unused' || column === 'position';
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
    .map((title) =>
      title.replace(SIGN_IN_TITLE, (whole) => (file.amounts.readSign(whole.replace(/[ ()]/g, '')) ? '' : whole)),
    );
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
