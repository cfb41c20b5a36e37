import { at, sum } from '../../../../core/lists.ts';
import { capitalize, formatList, plural, quote, truncateList } from '../../../../core/text.ts';
import { MAX_SQUARES, MIN_SQUARES, type Rules } from '../../rules/rule-sets.ts';
import { ROLES, type Role } from '../../squares/square.ts';
import type { EditionSettings } from '../edition-file.ts';
import { parseAmount, scaleOf } from '../parsing/amounts.ts';
import type { BoardFile } from '../parsing/board-file.ts';
import { KNOWN_SQUARES, knownSquare, ROLE_KINDS_TEXT } from '../parsing/synonyms.ts';
import { colorKey, colorOf } from '../set-styles.ts';
import type { SquareData } from '../square-data.ts';
import { type DeedContext, readRailroad, readStreet, readUtility } from './deeds.ts';
import { readSquareRows, type SquareRow } from './square-rows.ts';

/** The most squares that a message about a board file names. The `board check` subcommand lists them all anyway. */
const MAX_NAMES = 10;

/** The average price of a street on the standard board. */
const MEAN_PRICE = 200;

/** The columns of a board spreadsheet that may hold a tax, GO's salary or the jail fine. */
const AMOUNT_COLUMNS = ['tax', 'rent', 'price'] as const;

/** A parsed square and the row of the squares file that it came from. */
export interface SquareEntry extends SquareRow {
  readonly data: SquareData;
}

/** A board's parsed squares, with the GO salary and jail fine set by those squares or by the board's settings file. */
export interface ParsedSquares extends Pick<DeedContext, 'scale' | 'priceScale'> {
  readonly entries: readonly SquareEntry[];
  readonly salary: number;
  readonly jailFine: number;
}

/** Parses and validates a board's squares file. */
export function readSquares(file: BoardFile, rules: Rules, edition: EditionSettings): ParsedSquares {
  const rows = readSquareRows(file);
  const roles = rows.map(roleOf);
  const amountOn = (role: Role, what: string, set: number | undefined): number | undefined => {
    const cells = rows[roles.indexOf(role)]?.cells;
    const amount = cells?.singleAmountIn(what, role === 'go' ? ['salary', ...AMOUNT_COLUMNS] : AMOUNT_COLUMNS) ?? set;
    if (set !== undefined && amount !== set)
      cells?.problem(`expected one amount for ${what}, but this row has ${amount} and the edition file ${set}`);
    return amount;
  };
  const salary = amountOn('go', 'the salary', edition.salary) ?? rules.salary;
  // Default amounts scale with GO's salary, since a jail fine of 50 means nothing on a board that pays 20,000 a lap.
  const scale = scaleOf(salary, rules.salary);
  const jailFine = amountOn('jail', 'the jail fine', edition.jailFine) ?? rules.jailFine * scale;
  const streets = rows.filter(({ kind }) => kind === 'street').map(({ cells }) => cells);
  const meanPrice = sum(streets, (cells) => parseAmount(cells.text('price')) ?? 0) / Math.max(1, streets.length);
  const colors = streets.map((cells) => cells.text('color'));
  const setNameOf = (color: string): string =>
    (colors.find((other) => colorKey(other) === colorKey(color)) ?? color)
      .toLowerCase()
      .split(/[ _-]+/)
      .map(capitalize)
      .join(' ');
  const hasNumberedSets = colors.length > 0 && colors.every((color) => /^\d{1,2}$/.test(color));
  const context = { rules, scale, priceScale: scaleOf(meanPrice, MEAN_PRICE), setNameOf, hasNumberedSets };
  const entries = rows.map((row, index) => ({ ...row, data: readSquare(row, roles[index], context) }));
  for (const { cells, data } of entries) cells.reportUnreadCells(quote(data.name));
  if (entries.length > 0 || !file.hasProblems) checkRing(file, entries, rules);
  warnOfStrayColor(file, entries);
  return { entries, salary, jailFine, scale, priceScale: context.priceScale };
}

/** Returns a notice of a custom board's squares that do nothing because their names are unknown, or null if none. */
export function missingRolesNotice(entries: readonly SquareEntry[]): string | null {
  const names = namesWithoutRole(entries);
  if (names.length === 0) return null;
  return `Nothing happens on ${formatList(names)}. To give ${plural(names.length, 'it', 'one')} a role, change its kind in the squares file to ${ROLE_KINDS_TEXT}.`;
}

/** Returns advice on adding a jail to a custom board, suggesting the usual corner if that square does nothing. */
export function jailAdvice(file: BoardFile, entries: readonly SquareEntry[]): string {
  const corner = entries[entries.length / 4];
  const edit =
    corner !== undefined && lacksRole(corner)
      ? `change the kind of ${quote(corner.data.name)} to jail (${file.locationOf(corner.cells.row)})`
      : 'give one square the kind jail';
  const others = namesWithoutRole(entries.filter((entry) => entry !== corner));
  if (others.length === 0) return edit;
  return `${edit}; nothing happens on ${formatList(others, 'or')} without a kind such as go to jail, parking, chance or chest`;
}

/**
 * Returns a square's role, such as Jail, or undefined for a deed or a tax. If the board's file gives the square no
 * specific type, the role is inferred from the square's name, except that the first square is taken to be GO.
 */
function roleOf({ kind, cells }: SquareRow, index: number): Role | undefined {
  if (kind === 'plain') return index === 0 ? 'go' : (knownSquare(cells.text('name'))?.role ?? 'quiet');
  return ROLES.find((role) => role === kind);
}

function readSquare(row: SquareRow, role: Role | undefined, context: DeedContext): SquareData {
  const { kind, cells } = row;
  if (kind === 'street') return readStreet(row, context);
  // Only streets have colours, so another square's "Colour" cell is ignored, unless it holds a misplaced amount.
  const group = cells.text('color');
  if (parseAmount(group) && !context.hasNumberedSets && !/^\d{6}$/.test(group))
    cells.problem(`expected no amount under "Colour", not ${quote(group)}`);
  if (role !== undefined) {
    const isUnnamed = cells.text('name') === '' && kind !== 'plain';
    const known = isUnnamed ? KNOWN_SQUARES.find((square) => square.role === role) : knownSquare(cells.text('name'));
    return { kind: 'plain', name: known?.role === role ? known.name : cells.name('name'), role };
  }
  if (kind !== 'tax') return kind === 'utility' ? readUtility(row, context) : readRailroad(row);
  const name = cells.name('name');
  const amount = row.followsHeader ? cells.singleAmountIn('a tax', AMOUNT_COLUMNS) : cells.amount('tax');
  if (amount === undefined) cells.problem(`expected the tax for ${quote(name)}: put an amount above 0 under the price`);
  return { kind, name, amount: amount ?? 0 };
}

/**
 * Returns whether a custom board's square has no effect because its purpose could not be worked out: the board's file
 * gives it no specific type, and its name is not one that implies an effect, as "Chance" does.
 */
function lacksRole({ kind, data }: SquareEntry): boolean {
  return kind === 'plain' && data.kind === 'plain' && data.role === 'quiet';
}

function namesWithoutRole(entries: readonly SquareEntry[]): string[] {
  return truncateList([...new Set(entries.filter(lacksRole).map(({ data }) => data.name))], MAX_NAMES);
}

function checkRing(file: BoardFile, entries: readonly SquareEntry[], rules: Rules): void {
  const { length } = entries;
  if (length < MIN_SQUARES || length > MAX_SQUARES || length % 4 !== 0) {
    const expected = `expected ${MIN_SQUARES} to ${MAX_SQUARES} squares, a multiple of four`;
    const span =
      length === 0 ? '' : `, from ${quote(at(entries, 0).data.name)} to ${quote(at(entries, length - 1).data.name)}`;
    file.problem(file.rows.at(-1), `${expected}, but there are ${length}${span}`);
  }
  const withRole = (role: Role): SquareEntry[] =>
    entries.filter(({ data }) => data.kind === 'plain' && data.role === role);
  const [go, secondGo] = withRole('go');
  const [jail, secondJail] = withRole('jail');
  const [sender] = withRole('go-to-jail');
  if (go !== entries[0])
    entries[0]?.cells.problem('expected GO as the first square: start with a square of the kind go');
  secondGo?.cells.problem('expected only one GO, and the first square is that');
  secondJail?.cells.problem('expected only one Jail; a square that sends players there has the kind "go to jail"');
  if (length > 0 && jail === undefined && (sender !== undefined || rules.doubles))
    file.problem(sender?.cells.row, `expected a Jail square for players to be sent to: ${jailAdvice(file, entries)}`);
}

/** Warns of a probable misspelling if exactly one street on a board has an unrecognised colour name. */
function warnOfStrayColor(file: BoardFile, entries: readonly SquareEntry[]): void {
  const streets = entries.filter(({ kind }) => kind === 'street');
  const [stray, another] = streets.filter(({ cells }) => colorOf(cells.text('color')) === undefined);
  if (stray === undefined || another !== undefined || streets.length < 3) return;
  const color = quote(stray.cells.text('color'));
  file.report(
    'warning',
    stray.cells.row,
    `${quote(stray.data.name)} is a set by itself; if ${color} is misspelt, mend it`,
  );
}
