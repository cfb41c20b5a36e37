import type { DataFiles } from '../../../core/game.ts';
import { sum } from '../../../core/lists.ts';
import { formatList } from '../../../core/text.ts';
import type { Card } from '../card.ts';
import type { Deck } from '../effects.ts';
import { money, signOf } from '../money.ts';
import type { Rules } from '../rules.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import type { Square } from '../squares/square.ts';
import { buildSquares } from '../squares/square-data.ts';
import { Amounts, MAX_AMOUNT, scaleOf } from './amounts.ts';
import { BoardFile, type Diagnostics, noDiagnostics } from './board-file.ts';
import { readDecks } from './decks.ts';
import { readEdition } from './edition-file.ts';
import { readPieces } from './pieces-file.ts';
import { jailAdvice, noticeOfRoles, readSquares } from './squares-file.ts';
import { addClassicFigures } from './streets-file.ts';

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

/** The file that sets a board's title and money. The standard board has none. */
export const EDITION_FILE = 'edition.txt';

const STANDARD_CASH = 1500;

/** What is in the box before a game starts. */
export interface Board {
  readonly title: string | null;
  /** The rules that it was read for, with its own currency, salary and fine. */
  readonly rules: Rules;
  /** What each player starts with, unless an option says otherwise. */
  readonly cash: number;
  readonly squares: readonly Square[];
  readonly decks: Readonly<Record<Deck, readonly Card[]>>;
  readonly pieces: readonly string[];
}

/** A board, which is null exactly when there are problems, and all that there is to say about its files. */
export interface BoardReading extends Diagnostics {
  readonly board: Board | null;
  /** What everyone is told at the start of a game on it. */
  readonly notice: string | null;
}

/** Reads a board for some rules and number of players. */
export function readBoard(files: DataFiles, baseRules: Rules, players: number): BoardReading {
  const diagnostics = noDiagnostics();
  const amounts = new Amounts();
  const open = (name: string, shape: 'table' | 'list' = 'list'): BoardFile =>
    new BoardFile(name, files[name], shape, diagnostics, amounts);

  const edition = readEdition(open(EDITION_FILE));
  const { title = null, salary = baseRules.salary } = edition;
  // A board that pays 20,000 a lap has no use for a fine of 50.
  const scale = scaleOf(salary, baseRules.salary);
  const { cash = STANDARD_CASH * scale, jailFine = baseRules.jailFine * scale } = edition;
  const squaresFile = open('squares.txt', 'table');
  const entries = readSquares(squaresFile, baseRules, scale);
  squaresFile.noteUse();
  const squares = buildSquares(
    baseRules.colorSets
      ? addClassicFigures(open('classic-streets.txt', 'table'), entries)
      : entries.map(({ data }) => data),
  );
  // After a faulty header there are no squares, and every card that leads to one would seem faulty too.
  const decks =
    squares.length === 0 && squaresFile.rows.length > 0
      ? { chance: [], community: [] }
      : readDecks(open, { squares, rules: baseRules, scale, jailAdvice: jailAdvice(squaresFile, entries) });
  const morePieces = 'classic-pieces.txt' in files ? open('classic-pieces.txt') : null;
  const pieces = readPieces(open('pieces.txt'), morePieces, players);

  const { currency = baseRules.currency, signs } = amounts;
  if (signs.length > 1)
    diagnostics.warnings.push(`amounts are written in ${formatList(signs)}, and all are shown in ${signOf(currency)}`);
  const rules = { ...baseRules, currency, salary, jailFine, freeParking: baseRules.freeParking * scale };
  const board = { title, rules, cash, squares, decks, pieces };
  if (edition.cash === undefined) diagnostics.warnings.push(...warnOfPrices(board));
  return { ...diagnostics, board: diagnostics.problems.length > 0 ? null : board, notice: noticeOfRoles(entries) };
}

/** A board in old francs or in rupees can hardly be played with the standard board's cash. */
function warnOfPrices({ squares, cash, rules }: Board): string[] {
  const prices = squares.flatMap((square) => (square instanceof BuyableSquare ? square.price : []));
  const mean = sum(prices, (price) => price) / prices.length;
  if (!(mean > cash / 2)) return [];
  const salary = Math.min(MAX_AMOUNT / 10, Number(mean.toPrecision(1)));
  const lines = `"salary,${salary}" and "starting cash,${8 * salary}"`;
  return [
    `${money({ rules }, cash)} to start buys little at these prices; an ${EDITION_FILE} can have lines such as ${lines}`,
  ];
}
