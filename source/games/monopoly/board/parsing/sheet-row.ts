import { formatCount, formatList, quote } from '../../../../core/text.ts';
import { amountIn } from './amounts.ts';
import { type BoardFile, MAX_BOARD_NAME_LENGTH } from './board-file.ts';
import type { Row } from './rows.ts';
import { type Column, quotedTitleOf } from './synonyms.ts';

/** What sheets put in a cell to show that it is empty. */
export const PLACEHOLDER = /^(?:|[-–—]+|n\/?a|none|null|nan|nil)$/i;

/**
 * A row whose cells are read by column. It keeps track of those that have been read, so that `finish` can refuse any
 * that were not. A faulty cell is reported and gives a stand-in, since a board with a problem is never played.
 */
export class SheetRow {
  private readonly used = new Set<Column>(['kind', 'position', 'id', 'unused']);

  constructor(
    readonly file: BoardFile,
    readonly row: Row,
    private readonly columns: readonly Column[],
  ) {
    if (row.cells.length <= columns.length) return;
    const fields = `expected ${formatCount(columns.length, 'field')}, not ${row.cells.length}`;
    const advice = columns.includes('kind') ? ', or name more columns in a header' : '';
    this.problem(`${fields}; put quotes around a field with a comma in it${advice}`);
  }

  /** Reports a problem with the row. */
  problem(text: string, cause?: string): void {
    this.file.problem(this.row, text, cause);
  }

  /** The text of a cell, which is empty if there is none. */
  text(column: Column): string {
    this.used.add(column);
    return this.row.cells[this.columns.indexOf(column)] ?? '';
  }

  /** A cell that must hold a name. */
  name(column: Column): string {
    const name = this.required(column);
    const limit = `at most ${MAX_BOARD_NAME_LENGTH} characters`;
    if (name.length > MAX_BOARD_NAME_LENGTH) this.problem(`expected ${limit} for ${quotedTitleOf(column)}`);
    return name.slice(0, MAX_BOARD_NAME_LENGTH);
  }

  /** A cell that must hold an amount. Those that are written in the same faulty way have one cause. */
  amount(column: Column): number {
    const text = this.required(column);
    const amount = this.file.amounts.read(text);
    if (!amount.ok) this.problem(`expected ${quotedTitleOf(column)} as ${amount.reason}`, text.replace(/\d+/g, '0'));
    return amount.ok ? amount.value : 0;
  }

  /** An amount that may be left out. */
  optionalAmount(column: Column): number | undefined {
    return PLACEHOLDER.test(this.text(column)) ? undefined : this.amount(column);
  }

  /** An amount that may stand in any of some columns, where a nought is a placeholder. Different ones are refused. */
  singleAmountIn(what: string, columns: readonly Column[]): number | undefined {
    const amounts = [...new Set(columns.flatMap((column) => this.optionalAmount(column) || []))];
    if (amounts.length > 1) {
      const found = `${quote(this.text('name'))} has ${formatList(amounts.map(String))}`;
      this.problem(`expected one amount for ${what}, but ${found}; clear the wrong one`);
    }
    return amounts[0];
  }

  /** Refuses a filled cell that has not been read. `subject` is what the row is, such as its name in quotes. */
  reportUnreadCells(subject: string): void {
    for (const [place, column] of this.columns.entries()) {
      const text = this.row.cells[place] ?? '';
      if (this.used.has(column) || PLACEHOLDER.test(text) || amountIn(text) === 0) continue;
      const expected = `expected nothing under ${quotedTitleOf(column)} for ${subject}`;
      this.problem(`${expected}, not ${quote(text)}; clear it, or change the kind`, column);
    }
  }

  private required(column: Column): string {
    const text = this.text(column);
    if (text !== '') return text;
    const missing = `expected ${quotedTitleOf(column)} in field ${this.columns.indexOf(column) + 1}, but it is missing`;
    this.problem(missing, missing);
    return text;
  }
}
