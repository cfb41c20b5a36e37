import { formatCount, formatList, quote } from '../../../../core/text.ts';
import { parseAmount } from './amounts.ts';
import { type BoardFile, MAX_BOARD_NAME_LENGTH } from './board-file.ts';
import type { Row } from './rows.ts';
import { type Column, quotedTitleOf } from './synonyms.ts';

/** Matches a cell that is empty or has a placeholder for no value, such as a dash or "n/a". */
export const PLACEHOLDER = /^(?:|[-–—]+|n\/?a|none|null|nan|nil)$/i;

/**
 * Reads one row of a board spreadsheet, and tracks which cells were read so that unread ones can be reported. An
 * invalid cell is reported and yields a dummy value, which is safe because a board with errors is never played.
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

  /** Reports an error in this row of a board spreadsheet. */
  problem(text: string, cause?: string): void {
    this.file.problem(this.row, text, cause);
  }

  /** Returns the text of the cell in a column, or an empty string if the row has no such cell. */
  text(column: Column): string {
    this.used.add(column);
    return this.row.cells[this.columns.indexOf(column)] ?? '';
  }

  /** Reads a required name from a cell, and reports an error if it is missing or too long. */
  name(column: Column): string {
    const name = this.required(column);
    const limit = `at most ${MAX_BOARD_NAME_LENGTH} characters`;
    if (name.length > MAX_BOARD_NAME_LENGTH) this.problem(`expected ${limit} for ${quotedTitleOf(column)}`);
    return name.slice(0, MAX_BOARD_NAME_LENGTH);
  }

  /** Reads a required amount of money from a spreadsheet cell. Cells malformed in the same way share one error. */
  amount(column: Column): number {
    const text = this.required(column);
    const amount = this.file.amounts.read(text);
    if (!amount.ok) this.problem(`expected ${quotedTitleOf(column)} as ${amount.reason}`, text.replace(/\d+/g, '0'));
    return amount.ok ? amount.value : 0;
  }

  /** Reads an amount of money from a spreadsheet cell. Returns undefined if it is empty or has text such as "n/a". */
  optionalAmount(column: Column): number | undefined {
    return PLACEHOLDER.test(this.text(column)) ? undefined : this.amount(column);
  }

  /** Reads an amount, such as a tax, from whichever of several columns has it. Ignores zeros and reports conflicts. */
  singleAmountIn(what: string, columns: readonly Column[]): number | undefined {
    const amounts = [...new Set(columns.flatMap((column) => this.optionalAmount(column) || []))];
    if (amounts.length > 1) {
      const found = `${quote(this.text('name'))} has ${formatList(amounts.map(String))}`;
      this.problem(`expected one amount for ${what}, but ${found}; clear the wrong one`);
    }
    return amounts[0];
  }

  /** Reports each non-empty cell of a spreadsheet row that the parser never read. `subject` names the row's square. */
  reportUnreadCells(subject: string): void {
    for (const [place, column] of this.columns.entries()) {
      const text = this.row.cells[place] ?? '';
      if (this.used.has(column) || PLACEHOLDER.test(text) || parseAmount(text) === 0) continue;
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
