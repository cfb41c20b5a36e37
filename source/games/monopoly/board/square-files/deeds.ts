import { at } from '../../../../core/lists.ts';
import { quote } from '../../../../core/text.ts';
import { HOTEL, QUICK_HOUSE_COST, type Rules } from '../../rules/rule-sets.ts';
import { parseAmount } from '../parsing/amounts.ts';
import { PLACEHOLDER, type SheetRow } from '../parsing/sheet-row.ts';
import { RENT_COLUMNS } from '../parsing/synonyms.ts';
import type { SquareData } from '../square-data.ts';
import { fillMissingRents } from './missing-rents.ts';
import type { SquareRow } from './square-rows.ts';

/** On the standard board, a railroad's rent is 1/8 of its price, and a utility's is 4 or 10 times the roll. */
const PRICE_TO_RENT = 8;
const MULTIPLIERS = { one: 4, both: 10, maxUsual: 12 };

/** The board-wide settings that are needed to parse a street, a railroad or a utility. */
export interface DeedContext {
  readonly rules: Rules;
  /** The factor that scales default amounts, such as the jail fine, to match this board's salary for passing GO. */
  readonly scale: number;
  /**
   * How many times more expensive this board's streets are, on average, than the streets on the standard board. The
   * factor is rounded to a power of ten: 1, 10, 100 and so on.
   */
  readonly priceScale: number;
  /** Whether the board identifies its sets of streets by numbers instead of colours. */
  readonly hasNumberedSets: boolean;
  /** Returns the name of the set for a colour, which is the same for every spelling of that colour. */
  setNameOf(color: string): string;
}

/**
 * Parses a street's row of a board's spreadsheet file for quick Monopoly, the simplified rule set. That rule set has no
 * hotels and a fixed house cost, so the row's hotel rent and house cost are validated but not stored.
 */
export function readStreet({ cells, followsHeader }: SquareRow, context: DeedContext): SquareData {
  const { setNameOf, scale, priceScale, hasNumberedSets } = context;
  const [name, color] = [cells.name('name'), cells.name('color')];
  // A number in a street's colour cell probably means that the colour is missing and the price has shifted left. The
  // exceptions are six-digit hex colours, labels with letters such as 1F, and boards that number their colour sets.
  const isFigure = parseAmount(color) !== null && !/^\d{6}$|\p{L}/u.test(color) && !(followsHeader && hasNumberedSets);
  if (isFigure || PLACEHOLDER.test(color)) cells.problem(`expected a colour for a street, not ${quote(color)}`);
  const price = cells.amount('price');
  const given = RENT_COLUMNS.map((column) => cells.optionalAmount(column));
  const rents = fillMissingRents(price, given.with(HOTEL, given[HOTEL] || undefined), priceScale).slice(0, HOTEL);
  const isWhole = !given.slice(0, HOTEL).includes(undefined);
  if (!isWhole) cells.file.report('note', cells.row, "the rents that are left out follow the standard board's pattern");
  checkRents(cells, price, rents, isWhole);
  if (!isWhole && (given[HOTEL] || price) < price)
    cells.problem(`expected the rent with a hotel, not its cost, under "Hotel"`);
  const [setRent, hotelCost] = [cells.optionalAmount('setRent'), cells.optionalAmount('hotelCost')];
  const houseCost = cells.optionalAmount('houseCost') ?? 0;
  if (setRent && setRent !== 2 * at(rents, 0))
    cells.problem(`a whole set always doubles the rent, so it is not ${setRent}`);
  if (hotelCost && ![houseCost, HOTEL * houseCost].includes(hotelCost))
    cells.problem(`a hotel always costs one more house, as under "House cost", so it is not ${hotelCost}`);
  return { kind: 'street', name, color: setNameOf(color), price, rents, houseCost: QUICK_HOUSE_COST * scale };
}

/** Parses a railroad's row. Its rents for owning one, two or more railroads are in the streets' rent columns. */
export function readRailroad({ cells, kind, followsHeader }: SquareRow): SquareData {
  const [name, price] = [cells.name('name'), cells.amount('price')];
  const columns = RENT_COLUMNS.slice(0, HOTEL);
  const figures = columns.map((column) => cells.optionalAmount(column));
  const [first, second, third = 0] = figures;
  // A railroad's rent for owning one railroad is normally in the "Rent" column. Some spreadsheets put it in "Rent 1",
  // the rent for two in "Rent 2", and so on. Assume that layout if "Rent" is empty or merely repeats "Rent 1".
  const from = Number(followsHeader && (!first || (first === second && third > first)));
  // In a spreadsheet with a header row, railroads share the streets' rent columns, and may have 0 in the columns that
  // they do not need. Ignore those trailing zeros.
  const last = figures.findLastIndex((figure) => figure !== undefined && (figure > 0 || !followsHeader));
  const [baseRent = Math.round(price / PRICE_TO_RENT), ...later] = columns
    .slice(from, last + 1)
    .map((one) => cells.amount(one));
  if (last < 0) cells.file.report('note', cells.row, `${quote(name)} has no rent, so it charges ${baseRent}`);
  checkRents(cells, price, [baseRent, ...later], later.length === 0);
  const laterRents = later.every((rent, index) => rent === baseRent * 2 ** (index + 1)) ? undefined : later;
  return { kind: 'railroad', name, price, baseRent, laterRents, ...(kind === 'station' && { isStation: true }) };
}

/** Parses a utility's row. Its rent multiplier may be written as `4`, `4x` or `4 times the dice`. */
export function readUtility({ cells, followsHeader }: SquareRow, { rules, scale }: DeedContext): SquareData {
  const [name, price] = [cells.name('name'), cells.amount('price')];
  const figures = (['multiplier', 'rent', 'rent1', 'rent2'] as const).flatMap((column) => {
    const inWords = /\d ?[x×*]|[x×*] ?\d|\btimes\b/i.test(cells.text(column)) && cells.text(column).match(/\d{1,6}/g);
    return inWords ? inWords.map(Number) : (cells.optionalAmount(column) ?? []);
  });
  const [multiplier = MULTIPLIERS.one * scale, ...later] = new Set(
    figures.filter((figure) => figure > 0 || !followsHeader),
  );
  const stray = later.find((figure) => figure !== MULTIPLIERS.both);
  if (stray)
    cells.problem(`expected one multiplier for ${quote(name)}, or ${MULTIPLIERS.both} as a second, not ${stray}`);
  if (rules.utilitiesByCount) {
    const unused = `the classic rules make a utility charge ${MULTIPLIERS.one} or ${MULTIPLIERS.both} times the roll, not ${multiplier}`;
    if (figures.length > 0 && multiplier > MULTIPLIERS.maxUsual) cells.file.report('warning', cells.row, unused);
    return { kind: 'utility', name, price, multiplier: followsHeader ? MULTIPLIERS.one : multiplier };
  }
  const charge = `charges ${multiplier} times the roll`;
  if (figures.length === 0) cells.file.report('note', cells.row, `${quote(name)} has no rent, so it ${charge}`);
  if (multiplier > price || (followsHeader && multiplier > MULTIPLIERS.maxUsual * scale))
    cells.file.report('warning', cells.row, `${quote(name)} ${charge}; a utility's rent is that multiplier`);
  return { kind: 'utility', name, price, multiplier };
}

/**
 * Checks that a deed's base rent is no more than its price, and that each later rent is at least the rent before it. If
 * the deed's spreadsheet row has missing cells (`isWhole` is false), odd rents probably mean that a number is in the
 * wrong column, so they are an error. In a complete row they may be deliberate, so they get only a warning.
 */
function checkRents(cells: SheetRow, price: number, rents: readonly number[], isWhole: boolean): void {
  if (price >= at(rents, 0) && rents.every((rent, index) => rent >= (rents[index - 1] ?? 0))) return;
  const reading = `${quote(cells.text('name'))} is read as costing ${price}, with rents of ${rents.join(', ')}`;
  if (isWhole) cells.file.report('warning', cells.row, `${reading}; if that is wrong, mend the row or the header`);
  else cells.problem(`expected rents that start below the price and rise, but ${reading}`);
}
