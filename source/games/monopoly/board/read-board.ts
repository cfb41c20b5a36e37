// Parses a custom board's CSV files. A non-empty cell that goes unused is reported, unless its column is irrelevant.
import type { DataFiles } from '../../../core/game/boards.ts';
import { sum } from '../../../core/lists.ts';
import { formatMoney } from '../model/money.ts';
import type { Rules } from '../rules/rule-sets.ts';
import type { MonopolyBoardData } from './board.ts';
import { readDecks } from './card-files/decks.ts';
import { readEdition } from './edition-file.ts';
import { AmountParser, MAX_AMOUNT } from './parsing/amounts.ts';
import { BoardFile, type Severity } from './parsing/board-file.ts';
import type { FileLayout } from './parsing/rows.ts';
import { readPieces } from './pieces-file.ts';
import { buildSquares } from './square-data.ts';
import { jailAdvice, missingRolesNotice, readSquares } from './square-files/squares-file.ts';
import { addHouseCostsAndHotelRents } from './square-files/streets-file.ts';

/** The files that make up a board under the `quick` rules. */
export const QUICK_FILES: readonly string[] = ['squares.txt', 'chance.txt', 'community.txt', 'pieces.txt'];

/** The files that make up a board under the `classic` rules. */
export const CLASSIC_FILES: readonly string[] = [
  'squares.txt',
  'pieces.txt',
  'classic-streets.txt',
  'classic-chance.txt',
  'classic-community.txt',
  'classic-pieces.txt',
];

/** The optional file that sets a board's title, currency, salary, starting cash and jail fine. */
export const EDITION_FILE = 'edition.txt';

/** Each player's starting cash on the standard board. */
export const STANDARD_CASH = 1500;

/** A parsed board, with the errors, warnings and notes about its files. It is playable only if `problems` is empty. */
export interface BoardReading extends Readonly<Record<'problems' | 'warnings' | 'notes', readonly string[]>> {
  readonly data: MonopolyBoardData;
  /** The names of the standard board's files that were used because this board lacks its own. */
  readonly standardFiles: readonly string[];
}

/** Parses and validates a board's files for a rule set and a number of players. */
export function readBoard(files: DataFiles, rules: Rules, players: number): BoardReading {
  const opened: BoardFile[] = [];
  const amounts = new AmountParser();
  const open = (name: string, shape: FileLayout = 'list'): BoardFile => {
    const file = new BoardFile(name, files[name], shape, amounts);
    opened.push(file);
    return file;
  };

  const edition = readEdition(open(EDITION_FILE));
  const squaresFile = open('squares.txt', 'sheet');
  squaresFile.isUsed = true;
  const read = readSquares(squaresFile, rules, edition);
  const { entries, salary, jailFine, scale } = read;
  const squares = rules.colorSets
    ? addHouseCostsAndHotelRents(open('classic-streets.txt', 'sheet'), read)
    : entries.map(({ data }) => data);
  const targets = { squares: buildSquares(squares), rules, salary, scale, amounts };
  // Skip parsing the cards if no squares could be read, or every card that names a square would be an error too.
  const decks =
    entries.length === 0
      ? { chance: [], community: [] }
      : readDecks(open, { ...targets, jailAdvice: jailAdvice(squaresFile, entries) });
  const morePieces = 'classic-pieces.txt' in files ? open('classic-pieces.txt') : null;
  const pieces = readPieces(open('pieces.txt'), morePieces, players);

  const { title = null, cash = STANDARD_CASH * scale } = edition;
  const money = {
    currency: amounts.currency ?? rules.currency,
    salary,
    jailFine,
    freeParking: rules.freeParking * scale,
  };
  const data = { title, money, cash, squares, decks, pieces, notice: missingRolesNotice(entries) };
  if (edition.cash === undefined) warnOfPrices(squaresFile, data);
  const all = (severity: Severity): string[] => opened.flatMap((file) => file.messagesOf(severity));
  const standardFiles = opened.filter(({ standard, isUsed }) => standard && isUsed).map(({ name }) => name);
  return { data, standardFiles, problems: all('problem'), warnings: all('warning'), notes: all('note') };
}

/** Warns if a board's prices are too high for the default starting cash, as with prices in old francs or rupees. */
function warnOfPrices(file: BoardFile, { squares, cash, money }: MonopolyBoardData): void {
  const prices = squares.flatMap((square) => ('price' in square ? square.price : []));
  const mean = sum(prices, (price) => price) / prices.length;
  if (!(mean > cash / 2)) return;
  const salary = Math.min(MAX_AMOUNT / 10, Number(mean.toPrecision(1)));
  const lines = `"salary,${salary}" and "starting cash,${8 * salary}"`;
  const advice = `an ${EDITION_FILE} can have lines such as ${lines}`;
  file.report(
    'warning',
    undefined,
    `${formatMoney(money.currency, cash)} to start buys little at these prices; ${advice}`,
  );
}
