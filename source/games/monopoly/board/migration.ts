// Journals of versions 1 and 2 hold the text of the board files, which today's reader may read otherwise, or refuse.
import type { BoardData, DataFiles, OldBoard } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import type { Table } from '../model/table.ts';
import type { Rules } from '../rules/rules.ts';
import { readEdition } from './edition-file.ts';
import { Amounts, amountIn, scaleOf } from './parsing/amounts.ts';
import { BoardFile, isRemark } from './parsing/board-file.ts';
import type { Shape } from './parsing/rows.ts';
import { lookupKey } from './parsing/synonyms.ts';
import { PIECES_HEADING } from './pieces-file.ts';
import { EDITION_FILE, readBoard, STANDARD_CASH } from './read-board.ts';

/** For each table, a column in which version 1 took an amount to mark the first row that is not a heading. */
const AMOUNT_COLUMNS = { 'squares.txt': 0, 'classic-streets.txt': 1 };

/**
 * The board on which an old journal's game was played. The table of its save has all of that but the cash and the spare
 * pieces. Without a table the files are read afresh, and the journal's events then show whether that is the same board.
 */
export function migrateBoard(
  { version, files }: OldBoard,
  rules: Rules,
  table: Table | null,
): BoardData & Record<string, unknown> {
  if (table === null) return readBoard(version === 1 ? asVersion1ReadThem(files) : files, rules, 0).data;
  const { currency, salary, jailFine, freeParking } = table.rules;
  return {
    title: table.title,
    money: { currency, salary, jailFine, freeParking },
    cash: oldCash(files) ?? STANDARD_CASH * scaleOf(salary, rules.salary),
    squares: table.squares.map((square) => ({ ...square.toJSON(), holding: undefined })),
    decks: table.decks,
    pieces: oldPieces(files),
    notice: null,
  };
}

/** The starting cash of the edition file. Older versions allowed its amounts to be in several currencies. */
function oldCash(files: DataFiles): number | undefined {
  const text = files[EDITION_FILE]?.text.replace(/\p{Sc}/gu, '€') ?? '';
  return readEdition(open({ [EDITION_FILE]: { source: EDITION_FILE, text, standard: false } }, EDITION_FILE)).cash;
}

/** The pieces as older versions read them: a line that starts with `# ` was a remark only at the top of a file. */
function oldPieces(files: DataFiles): string[] {
  const names = ['pieces.txt', 'classic-pieces.txt'].flatMap((name) => {
    const { rows } = open(files, name);
    const first = rows.findIndex((row) => !isRemark(row) && !PIECES_HEADING.test(at(row.cells, 0)));
    return first < 0 ? [] : rows.slice(first).map(({ cells }) => at(cells, 0));
  });
  return names.filter((name, place) => names.findIndex((other) => lookupKey(other) === lookupKey(name)) === place);
}

/** Version 1 skipped a header unread, and showed all money in dollars. */
function asVersion1ReadThem(files: DataFiles): DataFiles {
  const tables = Object.entries(AMOUNT_COLUMNS).flatMap(([name, column]) => {
    const stored = files[name];
    const first = open(files, name, 'table').rows.find((row) => amountIn(row.cells[column] ?? '') !== null);
    const lines = stored?.text.split(/\r\n?|\n/).slice((first?.line ?? 1) - 1);
    return stored === undefined ? [] : [[name, { ...stored, text: lines?.join('\n') ?? '' }] as const];
  });
  const edition = { source: EDITION_FILE, text: 'currency,$1', standard: false };
  return { ...files, ...Object.fromEntries(tables), [EDITION_FILE]: edition };
}

function open(files: DataFiles, name: string, shape: Shape = 'list'): BoardFile {
  return new BoardFile(name, files[name], shape, new Amounts());
}
