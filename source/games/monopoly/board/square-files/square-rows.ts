import { at } from '../../../../core/lists.ts';
import { formatList, quote } from '../../../../core/text.ts';
import { MIN_SQUARES } from '../../rules/rule-sets.ts';
import { parseAmount } from '../parsing/amounts.ts';
import { type BoardFile, isCommentRow } from '../parsing/board-file.ts';
import { areDistinctIntegers, findHeader, parseInteger, readSheet, type Sheet } from '../parsing/header.ts';
import type { Row } from '../parsing/rows.ts';
import { SheetRow } from '../parsing/sheet-row.ts';
import { type Column, type Kind, knownSquare, meaningsOf, RENT_COLUMNS, ROLE_KINDS_TEXT } from '../parsing/synonyms.ts';

const NUMBERED_KINDS: readonly Kind[] = ['plain', 'street', 'tax', 'railroad', 'utility'];
const STREET: readonly Column[] = ['kind', 'name', 'color', 'price', ...RENT_COLUMNS.slice(0, -1)];

/** For each type of square, the columns assumed after its type and name if a board spreadsheet has no header row. */
const DEFAULT_COLUMNS: Partial<Record<Kind, readonly Column[]>> = {
  street: STREET.slice(2),
  railroad: STREET.slice(3),
  station: STREET.slice(3),
  utility: ['price', 'multiplier'],
  tax: ['tax'],
  go: ['salary'],
  jail: ['tax'],
};

/** The fewest cells in a street's row of a board spreadsheet. A row with fewer may be the spreadsheet's title. */
const MIN_STREET_CELLS = 4;

/** If a spreadsheet's column of square types has more distinct unknown values than this, it holds something else. */
const MAX_UNKNOWN_KINDS = 6;

/** A row of a board's file of squares, with its type of square and whether its cells line up with the header row. */
export interface SquareRow {
  readonly kind: Kind;
  readonly cells: SheetRow;
  readonly followsHeader: boolean;
}

/** Returns the squares file's rows in order of play, or no rows if the columns, kinds or order are invalid. */
export function readSquareRows(file: BoardFile): SquareRow[] {
  const header = findHeader(file, MIN_STREET_CELLS, isSquare);
  const sheet = header
    ? readSheet(file, header, STREET.slice(0, MIN_STREET_CELLS))
    : { columns: STREET, rows: belowTitles(file) };
  const { columns, rows } = sheet;
  reportUnknownKinds(file, sheet);
  const ordered = header === undefined || file.hasProblems ? rows : inOrderOfPlay(file, header, sheet);
  if (file.hasProblems) return [];
  const hasFigureThird = ({ cells }: Row): boolean => /^\D{0,4}[1-9]/.test(cells[2] ?? '');
  // In a spreadsheet with no header row, only streets have a colour cell, so the third cell is a railroad's price or a
  // tax's amount. Some spreadsheets keep that layout even under a header row whose third column is "Colour". A row that
  // has an amount in that column is then read as if there were no header.
  const mayUseDefaultColumns =
    columns[2] === 'color' && !rows.some((row) => kindOf(row, columns) === 'street' && hasFigureThird(row));
  return ordered.map((row) => {
    const kind = kindOf(row, columns) ?? 'plain';
    const followsHeader =
      header !== undefined && !(mayUseDefaultColumns && parseAmount(row.cells[2] ?? '') && kind in DEFAULT_COLUMNS);
    const usual = [...columns.slice(0, 2), ...(DEFAULT_COLUMNS[kind] ?? [])];
    return { kind, followsHeader, cells: new SheetRow(file, row, followsHeader ? columns : usual) };
  });
}

/**
 * Returns the type of square that a spreadsheet row describes. The type cell may hold a word ("street") or a numeric
 * code. If the type is not recognised, the row is still accepted when it has a well-known name such as "Free Parking".
 */
function kindOf({ cells }: Row, columns: readonly Column[]): Kind | undefined {
  const cell = (column: Column): string => cells[columns.indexOf(column)] ?? '';
  const known = knownSquare(cell('name'));
  const number = parseAmount(cell('kind'));
  const kind = number === null ? meaningsOf('kind', cell('kind'))[0] : NUMBERED_KINDS[number - 1];
  if (kind === undefined) return known && 'plain';
  // Some players' board spreadsheets give the type "jail" to both Jail and Go to Jail.
  if (kind === 'jail' && known?.role === 'go-to-jail') return 'go-to-jail';
  // Some board spreadsheets call every deed a "property", and mark railroads and utilities in the colour column.
  const [group] = kind === 'street' && number === null ? meaningsOf('kind', cell('color')) : [];
  return group === 'railroad' || group === 'station' || group === 'utility' ? group : kind;
}

/** Whether a row of a headerless board spreadsheet is a square, and not a title such as "Property, a game by Jo". */
function isSquare(row: Row): boolean {
  const filled = row.cells.filter(Boolean);
  const hasAmount = filled.some((cell) => parseAmount(cell) !== null);
  const kind = kindOf(row, STREET);
  if (kind !== undefined) return hasAmount || !(kind === 'tax' || DEFAULT_COLUMNS[kind]?.includes('price'));
  return hasAmount && filled.length >= (parseAmount(at(row.cells, 0)) === null ? MIN_STREET_CELLS : 2);
}

/**
 * Returns the rows of a board's spreadsheet file that has no column names, skipping any title lines at the top. If the
 * first recognisable square is GO, every row above GO is skipped. Otherwise only rows with a single cell are skipped,
 * because a longer row is probably the GO square with a typing mistake, which should be reported.
 */
function belowTitles(file: BoardFile): readonly Row[] {
  const first = file.rows.find((row) => !isCommentRow(row) && isSquare(row));
  const isGo = first !== undefined && ['go', 'plain'].includes(kindOf(first, STREET) ?? '');
  return file.dataRows((row) => !isSquare(row) && (isGo || row.cells.length === 1));
}

function reportUnknownKinds(file: BoardFile, { header, columns, rows }: Sheet): void {
  const wordOf = ({ cells }: Row): string => cells[columns.indexOf('kind')] ?? '';
  const countWords = (some: readonly Row[]): number => new Set(some.map(wordOf)).size;
  const unknown = rows.filter((row) => kindOf(row, columns) === undefined);
  const neverRepeats = unknown.length > 0 && countWords(rows) >= Math.max(MIN_SQUARES, rows.length);
  const isMisplaced = neverRepeats || countWords(unknown) > MAX_UNKNOWN_KINDS;
  const place = header
    ? `under ${quote(wordOf(header))}`
    : 'first on each line, or a header such as Name,Kind,Colour,Price';
  if (isMisplaced) file.problem(header ?? rows[0], `expected a kind such as go or street ${place}`);
  for (const row of isMisplaced ? [] : unknown) {
    const word = wordOf(row);
    const kinds = `a kind from 1 to 5, or street, railroad, utility, tax, nothing, go, ${ROLE_KINDS_TEXT}`;
    const label = quote(row.cells.find((cell) => /\p{L}/u.test(cell)) ?? row.cells.join(' '));
    if (word === '') file.problem(row, `expected a kind for ${label}; if that row is no square, remove it`);
    else file.problem(row, `expected ${kinds}, not ${quote(word)}`, word.toLowerCase());
  }
}

/**
 * Returns a spreadsheet's rows in the order of the squares on the board. A "Position" column gives that order if there
 * is one. Otherwise the rows are taken as they come, and it is an error if an "ID" column suggests another order.
 */
function inOrderOfPlay(file: BoardFile, header: Row, { columns, rows }: Sheet): readonly Row[] {
  const numbered = header.cells.map((title, place) => ({
    title: quote(title),
    column: columns[place],
    cells: rows.map(({ cells }) => cells[place] ?? ''),
    order: rows.toSorted((a, b) => (parseInteger(a.cells[place]) ?? 0) - (parseInteger(b.cells[place]) ?? 0)),
  }));
  const positions = numbered.filter(({ column }) => column === 'position');
  for (const { title, cells } of positions) {
    const faulty = rows.find((_row, index) => !areDistinctIntegers(cells.slice(0, index + 1)));
    if (faulty) file.problem(faulty, `expected a number of its own for each square under ${title}`);
  }
  const ids = numbered.filter(({ column, cells }) => column === 'id' && areDistinctIntegers(cells));
  const candidates = positions.length > 0 ? positions : [{ title: 'the rows', order: rows }, ...ids];
  const { order } = at(candidates, 0);
  const titles = candidates.map(({ title }) => title);
  const advice = 'head the column that gives the order "Position", and any other "Notes"';
  if (!file.hasProblems && candidates.some((candidate) => candidate.order.some((row, index) => row !== order[index])))
    file.problem(header, `expected one order of the squares, but ${formatList(titles)} differ; ${advice}`);
  // A board file may number GO as the last square instead of the first, because the board is a loop.
  const go = positions.length > 0 ? order.findIndex((row) => kindOf(row, columns) === 'go') : 0;
  return go === order.length - 1 ? [...order.slice(go), ...order.slice(0, go)] : order;
}
