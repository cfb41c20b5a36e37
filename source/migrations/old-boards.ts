// Journals of format versions 1 and 2 embed the text of Monopoly board files, which the current parser may misread.
import * as v from 'valibot';
import type { DataFiles } from '../core/game/boards.ts';
import { at } from '../core/lists.ts';
import { StoredText } from '../core/stored.ts';
import { readEdition } from '../games/monopoly/board/edition-file.ts';
import { AmountParser, parseAmount, scaleOf } from '../games/monopoly/board/parsing/amounts.ts';
import { BoardFile, isCommentRow } from '../games/monopoly/board/parsing/board-file.ts';
import type { FileLayout } from '../games/monopoly/board/parsing/rows.ts';
import { lookupKey } from '../games/monopoly/board/parsing/synonyms.ts';
import { PIECES_HEADING } from '../games/monopoly/board/pieces-file.ts';
import { EDITION_FILE, readBoard, STANDARD_CASH } from '../games/monopoly/board/read-board.ts';
import { monopolyClassic, monopolyQuick } from '../games/monopoly/game.ts';
import type { SaveOfJournal } from './migration.ts';

/** Validates the fields needed to rebuild the Monopoly board in the first line of a version 1 or 2 journal. */
export const OldJournalHeader = v.looseObject({
  game: v.string(),
  options: v.record(v.string(), StoredText),
  files: v.record(v.string(), v.object({ source: StoredText, text: v.string(), standard: v.boolean() })),
});

/**
 * For each of a board's spreadsheet files, the index of a column that holds sums of money. Releases that wrote format
 * version 1 skipped every row as a heading until they reached a row with a sum of money in this column.
 */
const AMOUNT_COLUMNS = { 'squares.txt': 0, 'classic-streets.txt': 1 };

/**
 * Works out which Monopoly board an old saved game was played on. Returns null for an Uno game.
 *
 * An old save's journal (its list of moves) holds the text of the board's files, which today's parser may misread. So
 * the board is copied from the saved game state where possible. Only the starting cash and the list of playing pieces
 * come from the files, because the state lacks them.
 *
 * If there is no usable state, the whole board is parsed from the files. A misread board is detected later, when the
 * saved moves fail to replay.
 */
export function boardOfOldJournal(
  { game: id, options, files }: v.InferOutput<typeof OldJournalHeader>,
  save: SaveOfJournal | undefined,
): object | null {
  const game = [monopolyQuick, monopolyClassic].find((variant) => variant.id === id);
  if (game === undefined) return null;
  const rules = game.rulesFrom(options);
  const state = save?.game.id === id ? game.codec.restore(save.state) : null;
  if (!state?.ok) return readBoard(files, rules, 0).data;
  const { table } = state.value;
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

/** Reads the starting cash from an old board's files, first unifying currency symbols, which could once be mixed. */
function oldCash(files: DataFiles): number | undefined {
  const text = files[EDITION_FILE]?.text.replace(/\p{Sc}/gu, '€') ?? '';
  return readEdition(open({ [EDITION_FILE]: { source: EDITION_FILE, text, standard: false } }, EDITION_FILE)).cash;
}

/**
 * Reads the names of a board's playing pieces in the way that old releases did. Those releases skipped `# ` comment
 * lines only at the top of the file. Further down, they took such a line as the name of a piece.
 */
function oldPieces(files: DataFiles): string[] {
  const names = ['pieces.txt', 'classic-pieces.txt'].flatMap((name) => {
    const { rows } = open(files, name);
    const first = rows.findIndex((row) => !isCommentRow(row) && !PIECES_HEADING.test(at(row.cells, 0)));
    return first < 0 ? [] : rows.slice(first).map(({ cells }) => at(cells, 0));
  });
  return names.filter((name, place) => names.findIndex((other) => lookupKey(other) === lookupKey(name)) === place);
}

/**
 * Edits the board files stored in a format version 1 save, so that today's parser gets the board that the old release
 * got. That release skipped heading rows and always used dollars, so this removes the headings and sets the currency.
 */
export function asVersion1ReadThem(files: DataFiles): DataFiles {
  const sheets = Object.entries(AMOUNT_COLUMNS).flatMap(([name, column]) => {
    const stored = files[name];
    if (stored === undefined) return [];
    const first = open(files, name, 'sheet').rows.find((row) => parseAmount(row.cells[column] ?? '') !== null);
    const lines = stored.text.split(/\r\n?|\n/).slice((first?.line ?? 1) - 1);
    return [[name, { ...stored, text: lines.join('\n') }] as const];
  });
  const edition = { source: EDITION_FILE, text: 'currency,$1', standard: false };
  return { ...files, ...Object.fromEntries(sheets), [EDITION_FILE]: edition };
}

function open(files: DataFiles, name: string, shape: FileLayout = 'list'): BoardFile {
  return new BoardFile(name, files[name], shape, new AmountParser());
}
