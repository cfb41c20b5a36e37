import { formatCount, quote } from '../../../core/text.ts';
import { type BoardFile, TITLE_ADVICE } from './parsing/board-file.ts';
import { SheetRow } from './parsing/sheet-row.ts';
import { lookupKey } from './parsing/synonyms.ts';

/** A first row that names the list, and no piece. */
export const PIECES_HEADING = /^(?:piece|token)?(?: ?names?)?$|\b(?:pieces|tokens)\b/i;

/** Reads the pieces of one file and then any new ones of another, which must be enough for the players. */
export function readPieces(file: BoardFile, moreFile: BoardFile | null, players: number): string[] {
  const own = piecesIn(file);
  const more = moreFile === null ? [] : piecesIn(moreFile);
  const pieces = [...own, ...more.filter((piece) => !own.some((other) => lookupKey(other) === lookupKey(piece)))];
  // A row with a problem of its own may be the piece that seems to be missing.
  if (pieces.length < players && !file.hasProblems && !moreFile?.hasProblems) {
    file.problem(
      file.rows.at(-1),
      `expected a piece for each of ${players} players, but found ${formatCount(pieces.length, 'piece')}`,
    );
  }
  return pieces;
}

function piecesIn(file: BoardFile): string[] {
  file.isUsed = true;
  const pieces: string[] = [];
  const rows = file.dataRows(({ cells }) => PIECES_HEADING.test(cells[0] ?? ''));
  const [first, second, third] = rows;
  // Any words can name a piece, so a row that stands apart like a title is kept, but pointed out.
  if (first && second && second.line > first.line + 1 && third?.line === second.line + 1)
    file.report('note', first, `read as a piece; ${TITLE_ADVICE}`);
  for (const row of rows) {
    const piece = new SheetRow(file, row, ['name']).name('name');
    if (pieces.some((other) => lookupKey(other) === lookupKey(piece)))
      file.problem(row, `expected a new piece, but ${quote(piece)} is listed twice`);
    else pieces.push(piece);
  }
  return pieces;
}
