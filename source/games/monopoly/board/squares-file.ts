import { firstFew, formatList, plural, quote } from '../../../core/text.ts';
import { MAX_SQUARES, MIN_SQUARES, type Rules } from '../rules.ts';
import type { Role } from '../squares/square.ts';
import type { SquareData } from '../squares/square-data.ts';
import { amountIn } from './amounts.ts';
import { type BoardFile, MAX_BOARD_NAME_LENGTH, type Row } from './board-file.ts';
import { type Columns, cellOf, readSheet } from './header.ts';
import { kindOf, knownSquare, ROLE_KINDS } from './square-kinds.ts';
import { SquareRow, STREET_COLUMNS } from './square-row.ts';

/** What the standard board has in the corners after GO. */
const CORNER_KINDS = ['jail', 'parking', 'go to jail'];

/** A sentence names no more squares than this. `board check` has a line for each. */
const MAX_NAMES = 10;

/** A square and the row that it came from. */
export interface SquareEntry {
  readonly data: SquareData;
  readonly source: SquareRow;
  /** Whether it does nothing only because its name is not known. */
  readonly lacksRole: boolean;
}

/** Reads the squares. A row with a problem becomes a quiet square of its name, so that it causes no further ones. */
export function readSquares(file: BoardFile, rules: Rules, scale: number): SquareEntry[] {
  // Above the line 1,GO, a word such as "Start" or "Property" is a title's and no kind.
  const go = file.rows.find(
    ({ cells: [kind = '', name = ''] }) => /^\d/.test(kind) && knownSquare(name)?.role === 'go',
  );
  const isSquare = (row: Row, columns: Columns): boolean =>
    amountIn(cellOf(row, columns, 'kind')) !== null ||
    (kindOf(row, columns) !== undefined && row.line >= (go?.line ?? 0));
  const sheet = readSheet(file, STREET_COLUMNS, isSquare);
  if (sheet === null) return [];
  const { rows, columns: header } = sheet;
  const hasNumberedSets = header !== null && areSetsNumbered(rows, header);
  const entries = rows.map((row, index): SquareEntry => {
    const source = new SquareRow(row, { file, header, rules, scale, hasNumberedSets });
    const data = source.read(index === 0);
    const standIn: SquareData = {
      kind: 'plain',
      name: source.cell('name').slice(0, MAX_BOARD_NAME_LENGTH),
      role: 'quiet',
    };
    return { source, data: data ?? standIn, lacksRole: source.kind === 'plain' && roleOf(data) === 'quiet' };
  });
  checkRing(file, entries, rules);
  checkPositions(file, entries);
  for (const [index, { source, data, lacksRole }] of entries.entries()) {
    const kinds = CORNER_KINDS[(4 * index) / entries.length - 1] ?? ROLE_KINDS;
    if (lacksRole)
      file.note(source.row, `nothing happens on ${quote(data.name)}; for a role, change its kind to ${kinds}`);
  }
  return entries;
}

/** What players are told of the squares that may have been meant to do something, or null if there are none. */
export function noticeOfRoles(entries: readonly SquareEntry[]): string | null {
  const names = namesWithoutRole(entries);
  if (names.length === 0) return null;
  return `Nothing happens on ${formatList(names)}. To give ${plural(names.length, 'it', 'one')} a role, change its kind in the squares file to ${ROLE_KINDS}.`;
}

/** The edit that would give a board a jail. It names the square in the jail's usual corner, if that does nothing yet. */
export function jailAdvice(file: BoardFile, entries: readonly SquareEntry[]): string {
  const corner = entries[entries.length / 4];
  const edit = corner?.lacksRole
    ? `change the kind of ${quote(corner.data.name)} to jail (${file.placeOf(corner.source.row)})`
    : 'give one square the kind jail';
  const others = namesWithoutRole(entries.filter((entry) => entry !== corner));
  if (others.length === 0) return edit;
  return `${edit}; nothing happens on ${formatList(others, 'or')} without a kind such as go to jail, parking, chance or chest`;
}

/** A street that lacks its last rent is a cell short, and the number under its colour is then its price. */
function areSetsNumbered(rows: readonly Row[], header: Columns): boolean {
  const streets = rows.filter((row) => kindOf(row, header) === 'street');
  const isNumbered = (row: Row): boolean =>
    /^\d{1,2}$/.test(cellOf(row, header, 'color')) && cellOf(row, header, 'rent4') !== '';
  return streets.length > 0 && streets.every(isNumbered);
}

function namesWithoutRole(entries: readonly SquareEntry[]): string[] {
  return firstFew([...new Set(entries.filter(({ lacksRole }) => lacksRole).map(({ data }) => data.name))], MAX_NAMES);
}

function roleOf(data: SquareData | null): Role | undefined {
  return data?.kind === 'plain' ? data.role : undefined;
}

function checkRing(file: BoardFile, entries: readonly SquareEntry[], rules: Rules): void {
  const { length } = entries;
  if (length < MIN_SQUARES || length > MAX_SQUARES || length % 4 !== 0) {
    const count = `expected ${MIN_SQUARES} to ${MAX_SQUARES} squares, a multiple of four, but there are ${length}`;
    file.problem(entries.at(-1)?.source.row, count + whySkipped(file, entries));
  }
  if (length === 0) return;
  const withRole = (role: Role): Row[] =>
    entries.flatMap(({ data, source }) => (roleOf(data) === role ? source.row : []));
  const first = entries[0]?.source;
  const [, secondGo] = withRole('go');
  const [jail, secondJail] = withRole('jail');
  const [sender] = withRole('go-to-jail');
  if (first?.kind !== undefined && first.kind !== 'plain' && first.kind !== 'go')
    file.problem(first.row, 'expected GO as the first square: start the list with a square of the kind go');
  if (secondGo !== undefined) file.problem(secondGo, 'expected only one GO, and the first square is that');
  if (secondJail !== undefined)
    file.problem(secondJail, 'expected only one Jail; a square that sends players there has the kind "go to jail"');
  if (jail === undefined && (sender !== undefined || rules.doubles))
    file.problem(sender, `expected a Jail square for players to be sent to: ${jailAdvice(file, entries)}`);
}

/** A square whose kind is not known is taken for a title, if no other square comes before it. */
function whySkipped(file: BoardFile, [first]: readonly SquareEntry[]): string {
  const skipped = file.skipped.findLast((row) => !file.isRemark(row) && row.cells.length > 1);
  if (skipped === undefined) return '';
  return first === undefined
    ? '; start each line with a kind such as go or street, or add a header such as Name,Kind,Colour,Price,Rent'
    : `; line ${skipped.line} was taken for a title, since it has no kind such as go or street`;
}

/** A sheet that has been sorted by price or colour would otherwise be played in that order without a word. */
function checkPositions(file: BoardFile, entries: readonly SquareEntry[]): void {
  const positions = entries.map(({ source }) => amountIn(source.cell('position')) ?? Number.NaN);
  const stray = entries[positions.findIndex((position, index) => position < (positions[index - 1] ?? 0))];
  if (stray !== undefined)
    file.warn(stray.source.row, 'squares are played in the order of the rows, not by their positions; sort the rows');
}
