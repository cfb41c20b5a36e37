import type { DataFiles } from '../../../core/game.ts';
import { formatCount, quote } from '../../../core/text.ts';
import type { Card } from '../card.ts';
import type { Deck } from '../effects.ts';
import type { Rules } from '../rules.ts';
import type { Square } from '../squares/square.ts';
import { buildSquares } from '../squares/square-data.ts';
import { BoardFile, type Diagnostics, delimiterOf, lookupKey, TITLE_ADVICE } from './board-file.ts';
import { readCards } from './cards-file.ts';
import { readSquares } from './squares-file.ts';
import { addClassicStreetData } from './streets-file.ts';

/** The files of a board for the `quick` rules. */
export const QUICK_FILES: readonly string[] = ['squares.txt', 'chance.txt', 'community.txt', 'pieces.txt'];

/** The files of a board for the `classic` rules. */
export const CLASSIC_FILES: readonly string[] = [
  'squares.txt',
  'pieces.txt',
  'classic-streets.txt',
  'classic-chance.txt',
  'classic-community.txt',
  'classic-pieces.txt',
];

/** What is in the box before a game starts. */
export interface Board {
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly pieces: readonly string[];
}

/** Reads a board for some rules and number of players. The board is null exactly when there are problems. */
export function readBoard(
  files: DataFiles,
  rules: Rules,
  players: number,
): Diagnostics & { readonly board: Board | null } {
  const diagnostics: Diagnostics = { problems: [], notes: [] };
  const open = (name: string, shape: 'table' | 'list'): BoardFile => {
    const file = files[name] ?? { source: name, text: '', standard: false };
    return new BoardFile(file, diagnostics, shape === 'table' ? [delimiterOf(file.text)] : [',', ';', '\t']);
  };

  const squareData = readSquares(open('squares.txt', 'table'), rules.doubles);
  const squares = buildSquares(
    rules.colorSets ? addClassicStreetData(open('classic-streets.txt', 'table'), squareData) : squareData,
  );
  const readDeck = (deck: Deck): Card[] => {
    const name = `${rules.cycledDecks ? 'classic-' : ''}${deck}.txt`;
    // A board without such squares need not answer for the standard deck's targets.
    if (files[name]?.standard && !squares.some(({ role }) => role === deck)) return [];
    return readCards(open(name, 'list'), name, squares, rules);
  };
  const decks = { chance: readDeck('chance'), community: readDeck('community') };

  const piecesFile = open('pieces.txt', 'list');
  const earlier = diagnostics.problems.length;
  const own = readPieces(piecesFile);
  const more = 'classic-pieces.txt' in files ? readPieces(open('classic-pieces.txt', 'list')) : [];
  const pieces = [...own, ...more.filter((piece) => !own.some((other) => lookupKey(other) === lookupKey(piece)))];
  // A row with a problem of its own may be the piece that seems to be missing.
  if (pieces.length < players && diagnostics.problems.length === earlier) {
    piecesFile.problem(
      piecesFile.rows.at(-1),
      `expected a piece for each of ${players} players, but found ${formatCount(pieces.length, 'piece')}`,
    );
  }
  return { ...diagnostics, board: diagnostics.problems.length > 0 ? null : { squares, decks, pieces } };
}

function readPieces(boardFile: BoardFile): string[] {
  const pieces: string[] = [];
  const rows = boardFile.body(({ cells }) =>
    /^(?:piece|token)?(?: ?names?)?$|\b(?:pieces|tokens)\b/i.test(cells[0] ?? ''),
  );
  const [first, second, third] = rows;
  // Any words can name a piece, so a row that stands apart like a title is kept, but pointed out.
  if (first && second && second.line > first.line + 1 && third?.line === second.line + 1) {
    boardFile.note(first, `read as a piece; ${TITLE_ADVICE}`);
  }
  for (const row of rows) {
    const piece = boardFile.endsAfter(row, 1) ? boardFile.name(row, 0, "a piece's name") : null;
    if (piece === null) continue;
    if (pieces.some((other) => lookupKey(other) === lookupKey(piece)))
      boardFile.problem(row, `expected a new piece, but ${quote(piece)} is listed twice`);
    else pieces.push(piece);
  }
  return pieces;
}
