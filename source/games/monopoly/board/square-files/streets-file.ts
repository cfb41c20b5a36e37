import { at } from '../../../../core/lists.ts';
import { formatList, quote, truncateList } from '../../../../core/text.ts';
import { HOTEL } from '../../rules/rule-sets.ts';
import { parseAmount } from '../parsing/amounts.ts';
import type { BoardFile } from '../parsing/board-file.ts';
import { findHeader, readSheet } from '../parsing/header.ts';
import type { Row } from '../parsing/rows.ts';
import { SheetRow } from '../parsing/sheet-row.ts';
import { type Column, lookupKey } from '../parsing/synonyms.ts';
import type { SquareData } from '../square-data.ts';
import { fillMissingRents } from './missing-rents.ts';
import type { ParsedSquares } from './squares-file.ts';

const FIGURES = ['houseCost', 'hotel'] as const;
const COLUMNS: readonly Column[] = ['name', ...FIGURES];

/** On the standard Monopoly board, the cost of a house rises by this much from one side of the board to the next. */
const HOUSE_COST_PER_SIDE = 50;

/** A street's house cost and hotel rent, which only the classic rules need. */
type Figures = Readonly<Record<(typeof FIGURES)[number], number>>;

/**
 * Adds each street's house cost and hotel rent, for the classic rules. The sources, in order of priority, are the
 * board's own classic-streets file, the street's row, the standard classic-streets file (if it lists most of the
 * board's streets), and an estimate from the standard board.
 */
export function addHouseCostsAndHotelRents(file: BoardFile, { entries, priceScale }: ParsedSquares): SquareData[] {
  const streets = entries.filter(({ kind }) => kind === 'street').map(({ data }) => lookupKey(data.name));
  const listed = readStreets(file, streets);
  const isMostlyStandard = 2 * streets.filter((name) => listed.has(name)).length > streets.length;
  const unlisted: string[] = [];
  const squares = entries.map(({ data, cells }): SquareData => {
    if (data.kind !== 'street') return data;
    const inFile = file.standard && !isMostlyStandard ? undefined : listed.get(lookupKey(data.name));
    const [houseCost, hotel] = FIGURES.map((column) => {
      const inRow = cells.optionalAmount(column) || undefined;
      file.isUsed ||= inRow === undefined && inFile !== undefined;
      return file.standard ? (inRow ?? inFile?.[column]) : (inFile?.[column] ?? inRow);
    });
    if (houseCost === undefined || hotel === undefined) unlisted.push(data.name);
    const firstOfSet = entries.findIndex((other) => other.data.kind === 'street' && other.data.color === data.color);
    const side = Math.floor((4 * firstOfSet) / entries.length) + 1;
    const [third, fourth] = [at(data.rents, 3), at(data.rents, 4)];
    const byPattern = at(fillMissingRents(data.price, [...data.rents, undefined], priceScale), HOTEL);
    const rent =
      hotel ?? (cells.optionalAmount('rent4') === undefined ? byPattern : fourth + Math.max(0, fourth - third));
    const doubt = `${quote(data.name)} charges less with a hotel than with four houses: ${rent} is read as a rent`;
    if (rent < fourth && !file.hasProblems) cells.file.report('warning', cells.row, doubt);
    return { ...data, houseCost: houseCost ?? side * HOUSE_COST_PER_SIDE * priceScale, rents: [...data.rents, rent] };
  });
  if (unlisted.length === 0 || file.hasProblems) return squares;
  const lacking = `a house cost or a hotel rent for ${formatList(truncateList(unlisted, 3))}`;
  // If a board has its own file of house costs, a street missing from it is an error, as the name is probably misspelt.
  if (!file.standard)
    file.problem(undefined, `expected ${lacking}: add a line such as "${unlisted[0]},50,250" for each`);
  else
    at(entries, 0).cells.file.report(
      'note',
      undefined,
      `${lacking} is missing, and is estimated from the standard board`,
    );
  return squares;
}

function readStreets(file: BoardFile, streets: readonly string[]): Map<string, Figures> {
  const isStreet = ({ cells: [name = '', cost = ''] }: Row): boolean =>
    streets.includes(lookupKey(name)) || parseAmount(cost) !== null;
  const header = findHeader(file, COLUMNS.length, isStreet);
  const sheet = header
    ? readSheet(file, header, COLUMNS)
    : { columns: COLUMNS, rows: file.dataRows((row) => !isStreet(row)) };
  const figures = new Map<string, Figures>();
  for (const row of sheet.rows) {
    const cells = new SheetRow(file, row, sheet.columns);
    const name = cells.name('name');
    if (figures.has(lookupKey(name))) cells.problem(`expected only one line for ${quote(name)}`);
    figures.set(lookupKey(name), { houseCost: cells.amount('houseCost'), hotel: cells.amount('hotel') });
    cells.reportUnreadCells('a street in this file');
    if (!file.standard && streets.length > 0 && !streets.includes(lookupKey(name)))
      file.report('warning', row, `${quote(name)} is no street of this board, so its line is not used`);
  }
  return figures;
}
