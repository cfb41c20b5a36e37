import { listed, quote } from '../../../core/text.ts';
import type { SquarePlan } from '../squares/plan.ts';
import { keyOf, readAmount, type Sheet } from './sheet.ts';

/** Reads classic-streets.txt, and gives every street of the board its house cost and hotel rent. */
export function addHotels(sheet: Sheet, plans: readonly SquarePlan[]): SquarePlan[] {
  const names = new Set(plans.map(({ name }) => keyOf(name)));
  const rows = sheet.body(({ cells }) => !names.has(keyOf(cells[0] ?? '')) && readAmount(cells[1] ?? '') === null);
  const figures = new Map<string, { readonly houseCost: number; readonly hotelRent: number }>();
  for (const row of rows) {
    const name = row.cells[0] ?? '';
    const houseCost = sheet.amount(row, 1, 'the cost of a house');
    const hotelRent = houseCost === null ? null : sheet.amount(row, 2, 'the rent with a hotel');
    sheet.endsAfter(row, 3);
    if (figures.has(keyOf(name))) sheet.problem(row, `expected only one line for ${quote(name)}`);
    figures.set(keyOf(name), { houseCost: houseCost ?? 0, hotelRent: hotelRent ?? 0 });
  }

  const missing = plans
    .filter(({ kind, name }) => kind === 'street' && !figures.has(keyOf(name)))
    .map(({ name }) => name);
  if (missing.length > 0) {
    const streets = listed(missing.length > 3 ? [...missing.slice(0, 3), `${missing.length - 3} more`] : missing);
    const where = sheet.standard ? 'add a classic-streets.txt to your folder, with' : 'add';
    sheet.problem(
      undefined,
      `the classic rules need a house cost and a hotel rent for ${streets}: ${where} a line such as "${missing[0]},50,250" for each`,
    );
  }
  return plans.map((plan) => {
    const street = figures.get(keyOf(plan.name));
    if (plan.kind !== 'street' || street === undefined) return plan;
    return { ...plan, houseCost: street.houseCost, rents: [...plan.rents, street.hotelRent] };
  });
}
