import { at, sum } from '../../../core/lists.ts';
import { firstFew, formatList, quote } from '../../../core/text.ts';
import type { SquareData } from '../squares/square-data.ts';
import { amountIn, scaleOf } from './amounts.ts';
import type { BoardFile, Row } from './board-file.ts';
import { amountOf, COLUMN_WORDS, type Column, type Columns, cellOf, readSheet } from './header.ts';
import type { SquareEntry } from './squares-file.ts';
import { lookupKey } from './synonyms.ts';

const FIGURES = ['houseCost', 'hotel'] as const;
const COLUMNS: readonly Column[] = ['name', ...FIGURES];

/** On the standard board, a street costs about this, and a house this much more on each side. */
const MEAN_PRICE = 200;
const HOUSE_COST_PER_SIDE = 50;

type Street = Extract<SquareData, { kind: 'street' }>;

/** What the classic rules need to know of a street, beyond what the quick ones do. */
type Figures = Readonly<Partial<Record<(typeof FIGURES)[number], number>>>;

/**
 * Gives every street its house cost and hotel rent: from the board's own classic-streets file, or else from its squares'
 * columns, or else from the standard file if that knows most of the streets, or else by the standard board's pattern.
 */
export function addClassicFigures(file: BoardFile, entries: readonly SquareEntry[]): SquareData[] {
  const streets = entries.flatMap(({ data }) => (data.kind === 'street' ? data : []));
  const listed = readStreets(file, new Set(entries.map(({ data }) => lookupKey(data.name))));
  const isMostlyStandard = 2 * streets.filter(({ name }) => listed.has(lookupKey(name))).length > streets.length;
  const given = entries.map(({ data, source }): Figures => {
    const inFile = listed.get(lookupKey(data.name));
    if (data.kind !== 'street' || (inFile !== undefined && !file.standard)) return inFile ?? {};
    const standard = isMostlyStandard ? inFile : undefined;
    const [houseCost, hotel] = FIGURES.map((column) => source.optionalAmount(column) ?? undefined);
    if (standard !== undefined && (houseCost === undefined || hotel === undefined)) file.noteUse();
    return { houseCost: houseCost ?? standard?.houseCost, hotel: hotel ?? standard?.hotel };
  });
  reportGaps(file, entries, given);
  const perSide = HOUSE_COST_PER_SIDE * scaleOf(sum(streets, ({ price }) => price) / streets.length, MEAN_PRICE);
  return entries.map(({ data }, index) => {
    if (data.kind !== 'street') return data;
    const firstOfSet = entries.findIndex((other) => other.data.kind === 'street' && other.data.color === data.color);
    const side = Math.floor((4 * firstOfSet) / entries.length) + 1;
    const { houseCost = side * perSide, hotel = usualHotelRent(data) } = at(given, index);
    if (hotel < at(data.rents, 4) && !file.hasProblems)
      file.diagnostics.warnings.push(
        `${data.name} charges less with a hotel than with four houses: ${hotel} is read as a rent`,
      );
    return { ...data, houseCost, rents: [...data.rents, hotel] };
  });
}

/** A hotel adds as much as the fourth house did. */
function usualHotelRent({ rents }: Street): number {
  return at(rents, 4) + Math.max(0, at(rents, 4) - at(rents, 3));
}

function readStreets(file: BoardFile, names: ReadonlySet<string>): Map<string, Figures> {
  const isStreet = (row: Row, columns: Columns): boolean =>
    names.has(lookupKey(cellOf(row, columns, 'name'))) || amountIn(cellOf(row, columns, 'houseCost')) !== null;
  const sheet = readSheet(file, COLUMNS, isStreet);
  const columns = sheet?.columns ?? COLUMNS;
  const figures = new Map<string, Figures>();
  for (const row of sheet?.rows ?? []) {
    const name = cellOf(row, columns, 'name');
    const houseCost = amountOf(file, row, columns, 'houseCost');
    const hotel = houseCost === null ? null : amountOf(file, row, columns, 'hotel');
    file.endsAfter(row, columns.length);
    if (figures.has(lookupKey(name))) file.problem(row, `expected only one line for ${quote(name)}`);
    figures.set(lookupKey(name), { houseCost: houseCost ?? 0, hotel: hotel ?? 0 });
  }
  return figures;
}

/** A street that is missing from a board's own file is more likely misspelt than meant to be worked out. */
function reportGaps(file: BoardFile, entries: readonly SquareEntry[], given: readonly Figures[]): void {
  const gaps = entries.map(({ data }, index) =>
    data.kind === 'street' ? FIGURES.filter((figure) => at(given, index)[figure] === undefined) : [],
  );
  const names = entries.filter((_entry, index) => at(gaps, index).length > 0).map(({ data }) => data.name);
  if (names.length === 0 || file.hasProblems) return;
  const streets = formatList(firstFew(names, 3));
  const example = `a line such as "${names[0]},50,250" for each`;
  if (!file.standard) {
    file.problem(undefined, `the classic rules need a house cost and a hotel rent for ${streets}: add ${example}`);
    return;
  }
  const lacking = FIGURES.filter((figure) => gaps.flat().includes(figure)).map((figure) => COLUMN_WORDS[figure]);
  const [figures, titles] = [lacking.map(([what]) => what), lacking.map(([, title]) => `"${title}"`)];
  file.diagnostics.warnings.push(
    `for ${streets}, the standard board's pattern gives ${formatList(figures)}; for your own, fill in ${formatList(titles)} under a header, or add a classic-streets.txt with ${example}`,
  );
}
