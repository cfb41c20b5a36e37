import { formatList, quote } from '../../../core/text.ts';
import type { SquareData } from '../squares/square-data.ts';
import { type BoardFile, lookupKey, readAmount } from './board-file.ts';

/** Reads classic-streets.txt, and gives every street of the board its house cost and hotel rent. */
export function addClassicStreetData(boardFile: BoardFile, squareData: readonly SquareData[]): SquareData[] {
  const names = new Set(squareData.map(({ name }) => lookupKey(name)));
  const rows = boardFile.body(
    ({ cells }) => !names.has(lookupKey(cells[0] ?? '')) && readAmount(cells[1] ?? '') === null,
  );
  const figures = new Map<string, { readonly houseCost: number; readonly hotelRent: number }>();
  for (const row of rows) {
    const name = row.cells[0] ?? '';
    const houseCost = boardFile.amount(row, 1, 'the cost of a house');
    const hotelRent = houseCost === null ? null : boardFile.amount(row, 2, 'the rent with a hotel');
    boardFile.endsAfter(row, 3);
    if (figures.has(lookupKey(name))) boardFile.problem(row, `expected only one line for ${quote(name)}`);
    figures.set(lookupKey(name), { houseCost: houseCost ?? 0, hotelRent: hotelRent ?? 0 });
  }

  const missing = squareData
    .filter(({ kind, name }) => kind === 'street' && !figures.has(lookupKey(name)))
    .map(({ name }) => name);
  if (missing.length > 0) {
    const streets = formatList(missing.length > 3 ? [...missing.slice(0, 3), `${missing.length - 3} more`] : missing);
    const where = boardFile.standard ? 'add a classic-streets.txt to your folder, with' : 'add';
    boardFile.problem(
      undefined,
      `the classic rules need a house cost and a hotel rent for ${streets}: ${where} a line such as "${missing[0]},50,250" for each`,
    );
  }
  return squareData.map((data) => {
    const street = figures.get(lookupKey(data.name));
    if (data.kind !== 'street' || street === undefined) return data;
    return { ...data, houseCost: street.houseCost, rents: [...data.rents, street.hotelRent] };
  });
}
