import { at } from '../../../core/lists.ts';
import { formatList, quote } from '../../../core/text.ts';
import type { SquareData } from '../squares/square-data.ts';
import { amountIn } from './amounts.ts';
import type { BoardFile, Row } from './board-file.ts';
import { COLUMN_WORDS, type Column, type Columns, cellOf, readSheet } from './header.ts';
import type { SquareEntry } from './squares-file.ts';
import { lookupKey } from './synonyms.ts';

const COLUMNS: readonly Column[] = ['name', 'houseCost', 'hotel'];

/** What the classic rules need to know of a street, beyond what the quick ones do. */
interface Figures {
  readonly houseCost: number | undefined;
  readonly hotelRent: number | undefined;
}

/**
 * Gives every street its house cost and hotel rent: from the board's own classic-streets file, or else from its
 * squares' columns, or else from the standard file if that knows all the streets, or else by the standard board's pattern.
 */
export function addClassicFigures(file: BoardFile, entries: readonly SquareEntry[], salary: number): SquareData[] {
  const streets = entries.filter(({ data }) => data.kind === 'street');
  const listed = readStreets(file, new Set(entries.map(({ data }) => lookupKey(data.name))));
  const isListed = ({ data }: SquareEntry): boolean => listed.has(lookupKey(data.name));
  const isStandardFit = streets.every(isListed);
  const figuresOf = ({ data, source }: SquareEntry): Figures => {
    const inFile = listed.get(lookupKey(data.name));
    if (inFile !== undefined && !file.standard) return inFile;
    const standard = isStandardFit ? inFile : undefined;
    const [houseCost, hotelRent] = [source.optionalAmount('houseCost'), source.optionalAmount('hotel')];
    if (standard !== undefined && (houseCost === undefined || hotelRent === undefined)) file.noteUse();
    return { houseCost: houseCost ?? standard?.houseCost, hotelRent: hotelRent ?? standard?.hotelRent };
  };
  const figures = new Map(streets.map((street) => [street, figuresOf(street)]));
  reportGaps(file, figures);
  return entries.map((entry, index) => {
    const { data } = entry;
    if (data.kind !== 'street') return data;
    const side = Math.floor((4 * index) / entries.length) + 1;
    const [three, four] = [at(data.rents, 3), at(data.rents, 4)];
    const { houseCost = Math.ceil((side * salary) / 4), hotelRent = four + Math.max(0, four - three) } =
      figures.get(entry) ?? {};
    return { ...data, houseCost, rents: [...data.rents, hotelRent] };
  });
}

function readStreets(file: BoardFile, names: ReadonlySet<string>): Map<string, Figures> {
  const isStreet = (row: Row, columns: Columns): boolean =>
    names.has(lookupKey(cellOf(row, columns, 'name'))) || amountIn(cellOf(row, columns, 'houseCost')) !== null;
  const sheet = readSheet(file, COLUMNS, isStreet);
  const columns = sheet?.columns ?? COLUMNS;
  const figures = new Map<string, Figures>();
  for (const row of sheet?.rows ?? []) {
    const amount = (column: Column): number | null =>
      file.amount(row, columns.indexOf(column), COLUMN_WORDS[column][0]);
    const name = cellOf(row, columns, 'name');
    const houseCost = amount('houseCost');
    const hotelRent = houseCost === null ? null : amount('hotel');
    file.endsAfter(row, columns.length);
    if (figures.has(lookupKey(name))) file.problem(row, `expected only one line for ${quote(name)}`);
    figures.set(lookupKey(name), { houseCost: houseCost ?? 0, hotelRent: hotelRent ?? 0 });
  }
  return figures;
}

/** A street that is missing from a board's own file is more likely misspelt than meant to be worked out. */
function reportGaps(file: BoardFile, figures: ReadonlyMap<SquareEntry, Figures>): void {
  const gaps = [...figures].filter(
    ([, { houseCost, hotelRent }]) => houseCost === undefined || hotelRent === undefined,
  );
  const names = gaps.map(([{ data }]) => data.name);
  if (names.length === 0 || file.hasProblems) return;
  const streets = formatList(names.length > 3 ? [...names.slice(0, 3), `${names.length - 3} more`] : names);
  const example = `a line such as "${names[0]},50,250"`;
  if (!file.standard) {
    file.problem(
      undefined,
      `the classic rules need a house cost and a hotel rent for ${streets}: add ${example} for each`,
    );
    return;
  }
  const lacks = [
    ...(gaps.some(([, { houseCost }]) => houseCost === undefined) ? ['house cost'] : []),
    ...(gaps.some(([, { hotelRent }]) => hotelRent === undefined) ? ['hotel rent'] : []),
  ];
  file.diagnostics.warnings.push(
    `no ${formatList(lacks, 'or')} is given for ${streets}, so the standard board's pattern is followed; to set them, add the columns "House cost" and "Hotel", or a classic-streets.txt with ${example} for each`,
  );
}
