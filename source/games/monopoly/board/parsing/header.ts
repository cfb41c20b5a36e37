import { formatList, plural, quote } from '../../../../core/text.ts';
import { formatMoney } from '../../model/money.ts';
import { currencyFromSign, parseAmount } from './amounts.ts';
import { type BoardFile, isCommentRow, TITLE_ADVICE } from './board-file.ts';
import type { Row } from './rows.ts';
import { type Column, lettersAndDigits, meaningsOf, quotedTitleOf, RENT_COLUMNS } from './synonyms.ts';

/** Matches what may be a currency sign at the end of a column title, as in `Price (£)`, `Price £` or `Price kr`. */
const SIGN_IN_TITLE = / ?\(.*\)$| \S+$|\p{Sc}$/u;
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];
const REPEATABLE: readonly Column[] = ['position', 'id', 'unused'];

/** A board spreadsheet: its optional header row, the meaning of each column, and its data rows. */
export interface Sheet {
  readonly header?: Row;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

/**
 * Finds the row of column names in a board's spreadsheet file. This is normally a row above the data that has at least
 * two recognised column names. If there is no such row, it is the first row above the data that has at least `width`
 * filled cells. A shorter row is assumed to be the spreadsheet's title.
 */
export function findHeader(file: BoardFile, width: number, isData: (row: Row) => boolean): Row | undefined {
  const isKnown = (title: string): boolean => (columnOf(title) ?? meaningsOf('ambiguousTitle', title)[0]) !== undefined;
  const isHeader = ({ cells }: Row): boolean => cells.filter((cell) => /\p{L}/u.test(cell) && isKnown(cell)).length > 1;
  // A row whose first cell is `#` is a comment, unless it looks like a header with `#` over the square numbers.
  const rows = file.rows.filter((row) => !isCommentRow(row) || (row.cells[0] === '#' && isHeader(row)));
  const end = rows.findIndex((row) => isHeader(row) || isData(row));
  const [first, second] = rows.slice(end);
  // If two consecutive rows look like column headers, the first is treated as the title of the whole spreadsheet.
  if (first && isHeader(first)) return second && isHeader(second) && !isData(second) ? second : first;
  return rows.slice(0, Math.max(0, end)).find(({ cells }) => cells.filter(Boolean).length >= width);
}

/** Parses a board spreadsheet's header, which needs the given columns. An invalid one is reported and gives no rows. */
export function readSheet(file: BoardFile, header: Row, needed: readonly Column[]): Sheet {
  const rows = file.dataRows(({ line }) => line <= header.line, header);
  const cellsUnder = (place: number): string[] => rows.flatMap(({ cells }) => cells[place] || []);
  const named = header.cells.map((title) => columnOf(withoutSign(file, header, title)));
  for (const [place, title] of header.cells.entries()) {
    const meanings = meaningsOf('ambiguousTitle', title);
    // If the numbers in a "Square" or "Space" column all differ, they are board positions, not codes for square types.
    if (meanings.includes('kind') && areDistinctIntegers(cellsUnder(place))) named[place] = 'position';
    if (named[place] === 'position' && !/\d/.test(cellsUnder(place).join())) named[place] = undefined;
    named[place] ??= place === 0 && title === '' ? 'id' : meanings.find((column) => !named.includes(column));
  }
  const titlesWhere = (test: (column: Column | undefined, place: number) => boolean): string[] =>
    header.cells.flatMap((title, place) => (test(named[place], place) ? quote(title || `field ${place + 1}`) : []));

  const repeated = named.find((one, place) => one && !REPEATABLE.includes(one) && named.indexOf(one) < place);
  if (repeated) {
    const candidates = formatList(titlesWhere((column) => column === repeated));
    file.problem(
      header,
      `expected one column for ${quotedTitleOf(repeated)}, but there are ${candidates}; rename the wrong one`,
    );
  }
  // A spreadsheet with a "Rent 3" column needs all the lower rent columns too, or the 3 may not be a count of houses.
  const lastRent = RENT_COLUMNS.slice(0, -1).findLastIndex((column) => named.includes(column));
  const wanted = [...needed, ...RENT_COLUMNS.slice(0, Math.max(0, lastRent))];
  const missing = wanted.filter((column) => !named.includes(column)).map(quotedTitleOf);
  if (missing.length > 0) {
    const advice = named.some(Boolean) ? 'change the header, or add what is missing' : TITLE_ADVICE;
    file.problem(
      header,
      `expected ${plural(missing.length, 'a column', 'columns')} headed ${formatList(missing)}; ${advice}`,
    );
  }
  // An unknown column in a board spreadsheet is an error only if it holds numbers, as text cannot affect the game.
  const unknown = titlesWhere((column, place) => column === undefined && /[1-9]/.test(cellsUnder(place).join()));
  const titles = 'a title such as "Price", "Rent", "1 house", "Hotel" or "Position", or "Notes" if they do not matter';
  if (unknown.length > 0)
    file.problem(header, `the figures under ${formatList(unknown)} are not understood; give them ${titles}`);
  const unread = titlesWhere((column, place) => column === undefined && cellsUnder(place).length > 0);
  if (unread.length > 0) file.report('note', header, `the words under ${formatList(unread)} are not read`);
  return { header, rows: file.hasProblems ? [] : rows, columns: named.map((column) => column ?? 'unused') };
}

/** Whether spreadsheet cells all hold different whole numbers, as a column of board positions does. */
export function areDistinctIntegers(cells: readonly string[]): boolean {
  const numbers = cells.map(parseInteger);
  return !numbers.includes(null) && new Set(numbers).size === cells.length;
}

/** Parses a whole number written as `7`, `07`, `7.` or `7.0`. Returns null for other text. */
export function parseInteger(cell: string = ''): number | null {
  return parseAmount(cell.replace(/^#?0*(?=\d)|\.$/g, ''));
}

/** Strips the currency sign from a column title such as "Price (£)", and checks it against the board's currency. */
function withoutSign(file: BoardFile, header: Row, title: string): string {
  const sign = SIGN_IN_TITLE.exec(title)?.[0].replace(/[ ()]/g, '') ?? '';
  if (!file.amounts.isSign(sign)) return title;
  const read = file.amounts.read(formatMoney(currencyFromSign(sign), 1));
  if (!read.ok) file.problem(header, `expected ${read.reason}`);
  return title.replace(SIGN_IN_TITLE, '');
}

/** Returns what a spreadsheet column holds, if its title is clear. Accepts `Rent 1`, `Two houses` or `rent_house_3`. */
function columnOf(title: string): Column | undefined {
  const key = lettersAndDigits(title).replace(new RegExp(`(${NUMBER_WORDS.join('|')})(?=house)`), (word) =>
    String(NUMBER_WORDS.indexOf(word)),
  );
  const [, before = '', count, after = ''] = /^(\D*?)(?:with)?([0-5])(\D*)$/.exec(key) ?? [];
  const isAboutRent = (words: string): boolean => {
    const rest = words.replace(/^rent|rent$/, '');
    return rest === '' || meaningsOf('houses', rest).length > 0 || meaningsOf('column', rest).includes('rent');
  };
  const rent = isAboutRent(before) && isAboutRent(after) ? RENT_COLUMNS[Number(count)] : undefined;
  return title === '#' ? 'position' : (meaningsOf('column', title)[0] ?? rent);
}
