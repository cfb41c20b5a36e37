import type { DataFile, DataFiles } from '../../../core/game.ts';
import { Amounts, amountIn } from './amounts.ts';
import { EDITION_FILE } from './board.ts';
import { BoardFile, LINE_BREAK, noDiagnostics } from './board-file.ts';

/** For each table, a column in which version 1 took an amount to mark the first row that is not a heading. */
const AMOUNT_COLUMNS = { 'squares.txt': 0, 'classic-streets.txt': 1 };

/**
 * A version 1 journal's copy of its board, changed so that it gives the game that was played. That version skipped
 * a header unread, and showed all money in dollars.
 */
export function migrateBoardFiles(files: DataFiles): DataFiles {
  const migrated: Record<string, DataFile> = { ...files };
  migrated[EDITION_FILE] = { source: EDITION_FILE, text: 'currency,$1', standard: false };
  for (const [name, column] of Object.entries(AMOUNT_COLUMNS)) {
    const stored = files[name];
    if (stored === undefined) continue;
    const file = new BoardFile(name, stored, 'table', noDiagnostics(), new Amounts());
    const first = file.rows.find((row) => !file.isRemark(row) && amountIn(row.cells[column] ?? '') !== null);
    const body = first === undefined ? [] : stored.text.split(LINE_BREAK).slice(first.line - 1);
    migrated[name] = { ...stored, text: body.join('\n') };
  }
  return migrated;
}
