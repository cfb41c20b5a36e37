import { formatList, plural, quote } from '../../../../core/text.ts';
import { formatMoney } from '../../model/money.ts';
import { amountIn, currencyFromSign } from './amounts.ts';
import { type BoardFile, isRemark, TITLE_ADVICE } from './board-file.ts';
import type { Row } from './rows.ts';
import { type Column, lettersAndDigits, meaningsOf, quotedTitleOf, RENT_COLUMNS } from './synonyms.ts';

/** The end of a title such as `Price (£)`, `Price £` or `Price kr`. */
const SIGN_IN_TITLE = / ?\(.*\)$| \S+$|\p{Sc}$/u;
const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];
const REPEATABLE: readonly Column[] = ['position', 'id', 'unused'];

/** A table's header row if it has one, what each column holds, and the rows of data. */
export interface Sheet {
  readonly header?: Row;
  readonly columns: readonly Column[];
  readonly rows: readonly Row[];
}

/**
 * The header above a table's first row of data, if there is one. It has two titles that are known. Failing that, a
 * row of `width` cells is a header whose titles are not known, and must not be skipped as the table's title.
 */
export function findHeader(file: BoardFile, width: number, isData: (row: Row) => boolean): Row | undefined {
  const isKnown = (title: string): boolean => (columnOf(title) ?? meaningsOf('ambiguousTitle', title)[0]) !== undefined;
  const isHeader = ({ cells }: Row): boolean => cells.filter((cell) => /\p{L}/u.test(cell) && isKnown(cell)).length > 1;
  // A lone # does not start a remark here: it is the title of a column of numbers.
  const rows = file.rows.filter((row) => !isRemark(row) || (row.cells[0] === '#' && isHeader(row)));
  const end = rows.findIndex((row) => isHeader(row) || isData(row));
  const [first, second] = rows.slice(end);
  // Of two headers in a row, the first is taken for a title.
  if (first && isHeader(first)) return second && isHeader(second) && !isData(second) ? second : first;
  return rows.slice(0, Math.max(0, end)).find(({ cells }) => cells.filter(Boolean).length >= width);
}

/** Reads a header, which must have the `needed` columns. One that cannot be used is reported, and leaves no rows. */
export function readSheet(file: BoardFile, header: Row, needed: readonly Column[]): Sheet {
  const rows = file.dataRows(({ line }) => line <= header.line, header);
  const cellsUnder = (place: number): string[] => rows.flatMap(({ cells }) => cells[place] || []);
  const named = header.cells.map((title) => columnOf(withoutSign(file, header, title)));
  for (const [place, title] of header.cells.entries()) {
    const meanings = meaningsOf('ambiguousTitle', title);
    // No board has a different number for the kind of every square.
    if (meanings.includes('kind') && areDistinctIntegers(cellsUnder(place))) named[place] = 'position';
    if (named[place] === 'position' && !/\d/.test(cellsUnder(place).join())) named[place] = undefined;
    named[place] ??= place === 0 && title === '' ? 'id' : meanings.find((column) => !named.includes(column));
  }
  const titlesWhere = (test: (column: Column | undefined, place: number) => boolean): string[] =>
    header.cells.flatMap((title, place) => (test(named[place], place) ? quote(title || `field ${place + 1}`) : []));

  const repeated = named.find((one, place) => one && !REPEATABLE.includes(one) && named.indexOf(one) < place);
  if (repeated) {
    const rivals = formatList(titlesWhere((column) => column === repeated));
    file.problem(
      header,
      `expected one column for ${quotedTitleOf(repeated)}, but there are ${rivals}; rename the wrong one`,
    );
  }
  // Numbered rents with a gap, or without the bare rent, may be counted in some other way.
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
  // A column of words alone holds no amount and no order, so it cannot change the game.
  const unknown = titlesWhere((column, place) => column === undefined && /[1-9]/.test(cellsUnder(place).join()));
  const titles = 'a title such as "Price", "Rent", "1 house", "Hotel" or "Position", or "Notes" if they do not matter';
  if (unknown.length > 0)
    file.problem(header, `the figures under ${formatList(unknown)} are not understood; give them ${titles}`);
  const unread = titlesWhere((column, place) => column === undefined && cellsUnder(place).length > 0);
  if (unread.length > 0) file.report('note', header, `the words under ${formatList(unread)} are not read`);
  return { header, rows: file.hasProblems ? [] : rows, columns: named.map((column) => column ?? 'unused') };
}

/** Whether cells are all different whole numbers, as positions are. */
export function areDistinctIntegers(cells: readonly string[]): boolean {
  const numbers = cells.map(parseInteger);
  return !numbers.includes(null) && new Set(numbers).size === cells.length;
}

/** The whole number in a cell such as `7`, `07`, `7.` or `7.0`, or null. */
export function parseInteger(cell: string = ''): number | null {
  return amountIn(cell.replace(/^#?0*(?=\d)|\.$/g, ''));
}

/** A title without the currency sign at its end, which counts as one of the board's amounts. */
function withoutSign(file: BoardFile, header: Row, title: string): string {
  const sign = SIGN_IN_TITLE.exec(title)?.[0].replace(/[ ()]/g, '') ?? '';
  if (!file.amounts.isSign(sign)) return title;
  const read = file.amounts.read(formatMoney(currencyFromSign(sign), 1));
  if (!read.ok) file.problem(header, `expected ${read.reason}`);
  return title.replace(SIGN_IN_TITLE, '');
}

/** What a title names beyond doubt. A rent's may count houses in many ways: `Rent 1`, `Two houses` or `rent_house_3`. */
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
