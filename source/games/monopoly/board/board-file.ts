import { CsvError, parse } from 'csv-parse/sync';
import type { DataFile } from '../../../core/game.ts';
import { at } from '../../../core/lists.ts';
import { cleanText, formatCount } from '../../../core/text.ts';
import { type Amounts, amountExpected } from './amounts.ts';

const MAX_ROWS = 200;
const MAX_LINES_IN_ROW = 8;
/** Tidying text can take quadratic time, so a longer line is refused unread. */
const MAX_LINE_LENGTH = 500;

/** What ends a line, on any system. */
export const LINE_BREAK = /\r\n?|\n/;

/** The most characters in the name of a square, colour or piece. */
export const MAX_BOARD_NAME_LENGTH = 40;

/** One line of a board file that is not blank. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** What reading the files has turned up. */
export interface Diagnostics {
  /** What makes the board unusable. */
  readonly problems: string[];
  /** What may make it another game than was meant. These are told before each game too. */
  readonly warnings: string[];
  /** What is told only to someone who checks the board, such as a title row that was passed over. */
  readonly notes: string[];
  /** The standard files that stand in for ones that it lacks. */
  readonly standardFiles: Set<string>;
}

/** Diagnostics with nothing in them yet. */
export function noDiagnostics(): Diagnostics {
  return { problems: [], warnings: [], notes: [], standardFiles: new Set() };
}

/** A board file as rows of tidy cells, with the means to report on its lines. */
export class BoardFile {
  readonly rows: readonly Row[];
  /** Whether the board has no such file of its own. */
  readonly standard: boolean;
  hasProblems = false;
  /** The rows that were taken for titles. */
  skipped: readonly Row[] = [];
  private readonly source: string;

  /** The rows of a `table` have several cells, which shows what parts them. In a `list`, any delimiter may. */
  constructor(
    private readonly fileName: string,
    file: DataFile | undefined,
    shape: 'table' | 'list',
    readonly diagnostics: Diagnostics,
    readonly amounts: Amounts,
  ) {
    const { source = fileName, standard = true, text = '' } = file ?? {};
    this.source = source;
    this.standard = standard;
    this.rows = this.split(text, shape === 'table' ? [delimiterOf(text)] : [',', ';', '\t']);
  }

  /** What messages call the file, or one of its rows. */
  placeOf(row?: Pick<Row, 'line'>): string {
    return row === undefined ? this.source : `${this.source}, line ${row.line}`;
  }

  /** Reports a problem with a row, or with the whole file. Returns null, for the caller to pass on. */
  problem(row: Pick<Row, 'line'> | undefined, message: string): null {
    this.hasProblems = true;
    this.diagnostics.problems.push(`${this.placeOf(row)}: ${message}`);
    return null;
  }

  /** Says that a row may have been read otherwise than it was meant. */
  warn(row: Row, message: string): void {
    this.diagnostics.warnings.push(`${this.placeOf(row)}: ${message}`);
  }

  /** Says how a row of a player's own file was read. */
  note(row: Row, message: string): void {
    if (!this.standard) this.diagnostics.notes.push(`${this.placeOf(row)}: ${message}`);
  }

  /** Records that the board is made from this file, if it is a standard one. */
  noteUse(): void {
    if (this.standard) this.diagnostics.standardFiles.add(this.fileName);
  }

  /** Whether a row is a heading in any file: a remark, or the `sep=` line that tells Excel the delimiter. */
  isRemark({ cells }: Row): boolean {
    return /^(?:#(?: |$)|sep=)/i.test(cells[0] ?? '');
  }

  /** The rows after any leading headings. Those are noted as skipped, apart from a header that has been read. */
  body(isHeading: (row: Row) => boolean, header?: Row): readonly Row[] {
    const first = this.rows.findIndex((row) => !this.isRemark(row) && !isHeading(row));
    const headings = first < 0 ? this.rows : this.rows.slice(0, first);
    this.skipped = headings.filter((row) => row !== header);
    for (const row of this.skipped) this.note(row, 'skipped as a title or header');
    return this.rows.slice(headings.length);
  }

  /** A cell that must hold a name. */
  name(row: Row, column: number, what: string): string | null {
    const name = row.cells[column] ?? '';
    if (name === '') return this.problem(row, `expected ${what} in field ${column + 1}, but it is missing`);
    return name.length > MAX_BOARD_NAME_LENGTH
      ? this.problem(row, `expected ${what} of at most ${MAX_BOARD_NAME_LENGTH} characters`)
      : name;
  }

  /** A cell that must hold an amount. */
  amount(row: Row, column: number, what: string): number | null {
    const text = row.cells[column] ?? '';
    if (text === '') return this.problem(row, `expected ${what} in field ${column + 1}, but it is missing`);
    return this.amounts.read(text) ?? this.problem(row, `expected ${what} as ${amountExpected(text)}`);
  }

  /** Whether a row has no more cells than it should. If it has, that is reported. */
  endsAfter(row: Row, columns: number): boolean {
    if (row.cells.length <= columns) return true;
    this.problem(
      row,
      `expected ${formatCount(columns, 'field')}, not ${row.cells.length}; put quotes around a field with a comma in it`,
    );
    return false;
  }

  private split(text: string, delimiters: readonly string[]): Row[] {
    const rows: Row[] = [];
    let filled = 0;
    const lines = text.split(LINE_BREAK);
    // A line at a time, so that a stray quote spoils only its own.
    for (let index = 0; index < lines.length; index++) {
      const line = index + 1;
      if (!/[^\s,;"]/.test(at(lines, index))) continue;
      if (++filled > MAX_ROWS) {
        this.problem({ line }, `expected at most ${MAX_ROWS} rows`);
        break;
      }
      let content = withoutPadding(at(lines, index));
      if (content.length > MAX_LINE_LENGTH) {
        this.problem({ line }, `expected a line of at most ${MAX_LINE_LENGTH} characters`);
        continue;
      }
      let cells = cellsOf(content, delimiters, true);
      // A spreadsheet keeps the line breaks of a title or a note inside its quotes.
      for (let end = line; cells === null && end < Math.min(lines.length, index + MAX_LINES_IN_ROW); end++) {
        content += ` ${withoutPadding(at(lines, end))}`;
        if (content.length <= MAX_LINE_LENGTH) cells = cellsOf(content, delimiters, false);
        if (cells !== null) index = end;
      }
      if (cells === null)
        this.problem({ line }, 'expected each opening quote to have a closing one, at the end of its field');
      else if (cells.length > 0) rows.push({ line, cells });
    }
    return rows;
  }
}

/** A spreadsheet may add thousands of empty cells, which do not count towards a line's length. */
function withoutPadding(line: string): string {
  return line.slice(0, line.search(/[^\s,;][\s,;]*$/) + 1).trimStart();
}

/** A row's tidy cells, or null if its quotes do not pair up. `isRelaxed` lets a quote stand inside a cell. */
function cellsOf(row: string, delimiters: readonly string[], isRelaxed: boolean): string[] | null {
  try {
    const [record = []] = parse(row, { delimiter: [...delimiters], trim: true, relax_quotes: isRelaxed });
    const cells = record.map(cleanText);
    return cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1);
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** How to mark a first row that was meant as a title, for messages. */
export const TITLE_ADVICE = 'if it is a title, start it with "# "';

/** Of comma, semicolon and tab, the one that parts the most lines of a file whose rows have several fields. */
function delimiterOf(text: string): string {
  // Neither what is quoted nor tabs that only pad a field after a comma have a say.
  const lines = text.replace(/"[^"\r\n]*"|(?<=,)\t+/g, '').split(/[\r\n]+/);
  const votes = (delimiter: string): number => lines.filter((line) => line.trim().includes(delimiter)).length;
  return [';', '\t', ','].reduce((leader, delimiter) => (votes(delimiter) > votes(leader) ? delimiter : leader));
}
