import { capitalize, quote } from '../../../core/text.ts';
import { QUICK_HOUSE_COST, type Rules } from '../rules.ts';
import type { Role } from '../squares/square.ts';
import type { SquareData } from '../squares/square-data.ts';
import { amountIn } from './amounts.ts';
import type { BoardFile, Row } from './board-file.ts';
import { amountOf, COLUMN_WORDS, type Column, type Columns, cellOf, RENT_COLUMNS } from './header.ts';
import { type Kind, kindOf, knownSquare, ROLE_KINDS, standardName } from './square-kinds.ts';

/** The standard board's railroads charge an eighth of their price, and its first utility four times the roll. */
const PRICE_TO_RENT = 8;
const MULTIPLIER = 4;
const MAX_USUAL_MULTIPLIER = 12;

/** A street's columns where no header names them. */
export const STREET_COLUMNS: readonly Column[] = ['kind', 'name', 'color', 'price', ...RENT_COLUMNS];

/** Those of the other squares. Under a header too, such a row may leave out the cells that only streets have. */
const SHORT_COLUMNS: Partial<Record<Kind, Columns>> = {
  street: STREET_COLUMNS,
  tax: ['kind', 'name', 'tax'],
  railroad: ['kind', 'name', 'price', 'rent'],
  station: ['kind', 'name', 'price', 'rent'],
  utility: ['kind', 'name', 'price', 'multiplier'],
};

/** What is the same for all rows of the squares file. */
export interface SquaresSheet {
  readonly file: BoardFile;
  /** Null in a file without one. */
  readonly header: Columns | null;
  readonly rules: Rules;
  /** What the rules' own amounts are multiplied by. */
  readonly scale: number;
  /** Whether the streets have numbers for colours. */
  readonly hasNumberedSets: boolean;
}

/** One row of the squares file. Each of its readings is null if there is a problem, which it reports. */
export class SquareRow {
  readonly kind: Kind | undefined;
  private readonly file: BoardFile;
  private readonly columns: Columns;

  constructor(
    readonly row: Row,
    private readonly sheet: SquaresSheet,
  ) {
    const { file, header, hasNumberedSets } = sheet;
    this.file = file;
    this.kind = kindOf(row, header ?? STREET_COLUMNS);
    const short = SHORT_COLUMNS[this.kind ?? 'plain'] ?? ['kind', 'name'];
    const isShortened =
      this.kind !== 'street' &&
      row.cells.length === short.length &&
      ['kind', 'name', 'color'].every((column, place) => header?.[place] === column) &&
      amountIn(row.cells[2] ?? '') !== null &&
      !hasNumberedSets;
    this.columns = header === null || isShortened ? short : header;
  }

  /** The text of a cell, which is empty if there is none. */
  cell(column: Column): string {
    return cellOf(this.row, this.columns, column);
  }

  /** Its square. The first plain one is GO, whatever it is called. */
  read(isFirst: boolean): SquareData | null {
    const { file, row, kind } = this;
    if (kind === undefined) {
      const advice = this.sheet.header === null ? '; if the columns are in another order, name them in a header' : '';
      return file.problem(
        row,
        `expected a kind from 1 to 5, or street, railroad, utility, tax, go, ${ROLE_KINDS}, not ${quote(this.cell('kind'))}${advice}`,
      );
    }
    const endsWell = (): boolean => file.endsAfter(row, this.columns.length);
    // In a long row, a cell too many has shifted the rest. In a short one, a cell that is missing says more.
    if (this.columns.length >= STREET_COLUMNS.length) return endsWell() ? this.readAs(kind, isFirst) : null;
    const data = this.readAs(kind, isFirst);
    return data !== null && endsWell() ? data : null;
  }

  /** An amount that a sheet need not give. It is undefined if the cell is empty, or is filled with a nought or a dash. */
  optionalAmount(column: Column): number | null | undefined {
    const amount = /^(?:|-|n\/a|none)$/i.test(this.cell(column)) ? 0 : this.amount(column);
    return amount === 0 ? undefined : amount;
  }

  private get isByHeader(): boolean {
    return this.columns === this.sheet.header;
  }

  private readAs(kind: Kind, isFirst: boolean): SquareData | null {
    switch (kind) {
      case 'street':
        return this.readStreet();
      case 'tax':
        return this.readTax();
      case 'railroad':
      case 'station':
      case 'utility':
        return this.readDeed(kind);
      case 'plain':
        return this.readPlain(isFirst ? 'go' : (knownSquare(this.cell('name'))?.role ?? 'quiet'));
      default:
        return this.readPlain(kind);
    }
  }

  private amount(column: Column): number | null {
    return amountOf(this.file, this.row, this.columns, column);
  }

  private name(column: Column): string | null {
    return this.file.name(this.row, this.columns.indexOf(column), COLUMN_WORDS[column][0]);
  }

  private readPlain(role: Role): SquareData | null {
    const known = knownSquare(this.cell('name'));
    const isNamed = this.cell('name') !== '' || this.kind === 'plain';
    const name = known?.role === role ? known.name : ((isNamed ? undefined : standardName(role)) ?? this.name('name'));
    return name === null ? null : { kind: 'plain', name, role };
  }

  private readStreet(): SquareData | null {
    const { file, row } = this;
    const name = this.name('name');
    const color = name && this.name('color');
    if (name === null || color === null) return null;
    // In a row that is one cell short, a number there is the price. Six digits are a colour, and 1F is a floor.
    if (amountIn(color) !== null && !/^\d{6}$|\p{L}/u.test(color) && !this.sheet.hasNumberedSets)
      return file.problem(row, `expected a colour in field ${this.columns.indexOf('color') + 1}, not ${quote(color)}`);
    const figures: number[] = [];
    for (const column of ['price', ...RENT_COLUMNS] as const) {
      const figure = this.amount(column);
      if (figure === null) return null;
      figures.push(figure);
    }
    const [price = 0, ...rents] = figures;
    if (price < (rents[0] ?? 0) || rents.some((rent, houses) => rent < (rents[houses - 1] ?? 0))) {
      const reading = `${quote(name)} is read as costing ${price}, with rents of ${rents.join(', ')}`;
      file.warn(row, `${reading}; if that is wrong, mend the row, or name the columns in a header`);
    }
    const colorName = color
      .toLowerCase()
      .split(/[ _-]+/)
      .map(capitalize)
      .join(' ');
    return { kind: 'street', name, color: colorName, price, rents, houseCost: QUICK_HOUSE_COST * this.sheet.scale };
  }

  private readTax(): SquareData | null {
    const name = this.name('name');
    if (name === null) return null;
    const amount = this.isByHeader ? this.findTax(name) : this.amount('tax');
    return amount === null ? null : { kind: 'tax', name, amount };
  }

  /** Sheets put a tax in a column of its own, or under the rent, or under the price. */
  private findTax(name: string): number | null {
    const { file, row } = this;
    const amounts = (['tax', 'rent', 'price'] as const).map((column) => this.optionalAmount(column));
    const [amount, other] = new Set(amounts.filter((one) => one !== undefined));
    if (amounts.includes(null)) return null;
    if (amount === undefined) return file.problem(row, `expected the tax for ${quote(name)}: put it under the price`);
    if (other !== undefined)
      file.warn(
        row,
        `${quote(name)} has both ${amount} and ${other}, and charges ${amount}; clear the one that is wrong`,
      );
    return amount;
  }

  private readDeed(kind: 'railroad' | 'station' | 'utility'): SquareData | null {
    const name = this.name('name');
    const price = name === null ? null : this.amount('price');
    if (name === null || price === null) return null;
    const isUtility = kind === 'utility';
    const figure = this.isByHeader
      ? this.findFigure(name, price, isUtility)
      : this.amount(isUtility ? 'multiplier' : 'rent');
    if (figure === null) return null;
    if (price < figure)
      this.file.warn(this.row, `${quote(name)} is read as costing ${price}, less than the ${figure} that it charges`);
    if (isUtility && this.isByHeader && figure > MAX_USUAL_MULTIPLIER * this.sheet.scale)
      this.file.warn(this.row, `${quote(name)} charges ${figure} times the roll; a utility's rent is that multiplier`);
    if (isUtility) return { kind, name, price, multiplier: figure };
    return { kind: 'railroad', name, price, baseRent: figure, ...(kind === 'station' && { isStation: true }) };
  }

  /** A railroad's rent or a utility's multiplier. Many sheets leave these to the rule book. */
  private findFigure(name: string, price: number, isUtility: boolean): number | null {
    if (isUtility && this.sheet.rules.utilitiesByCount) return MULTIPLIER;
    for (const column of [...(isUtility ? ['multiplier' as const] : []), ...RENT_COLUMNS.slice(0, 2)]) {
      const [, times] = (isUtility && /^(\d{1,3}) ?[x×*]/i.exec(this.cell(column))) || [];
      const figure = times === undefined ? this.optionalAmount(column) : Number(times);
      if (figure !== undefined) return figure;
    }
    const figure = isUtility ? MULTIPLIER * this.sheet.scale : Math.round(price / PRICE_TO_RENT);
    this.file.note(
      this.row,
      `${quote(name)} has no rent, so it charges ${figure}${isUtility ? ' times the roll' : ''}`,
    );
    return figure;
  }
}
