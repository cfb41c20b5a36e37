import { formatCount, quote } from '../../../core/text.ts';
import { type BoardFile, TITLE_ADVICE } from './parsing/board-file.ts';
import { SheetRow } from './parsing/sheet-row.ts';
import { lookupKey } from './parsing/synonyms.ts';

/** Matches a heading in the pieces file, such as "Tokens", which is not itself a piece. */
export const PIECES_HEADING = /^(?:piece|token)?(?: ?names?)?$|\b(?:pieces|tokens)\b/i;

/**
 * Reads the names of a Monopoly board's playing pieces, such as the top hat, from `file` and the optional `moreFile`. A
 * name that is in both files counts once. Reports an error if there are fewer pieces than players.
 */
export function readPieces(file: BoardFile, moreFile: BoardFile | null, players: number): string[] {
  const own = piecesIn(file);
  const more = moreFile === null ? [] : piecesIn(moreFile);
  const pieces = [...own, ...more.filter((piece) => !own.some((other) => lookupKey(other) === lookupKey(piece)))];
  // Do not report too few playing pieces if a row of their file has an error, as that row may be the missing piece.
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
  // If a blank line separates the first line from the rest of the list, the first line may be a title. It could equally
  // be the name of a playing piece, so keep it as a piece and tell the user that it was read that way.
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
