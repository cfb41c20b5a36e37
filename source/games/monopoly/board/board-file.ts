import { CsvError, parse } from 'csv-parse/sync';
import type { DataFile } from '../../../core/game.ts';
import { cleanText, formatCount, quote } from '../../../core/text.ts';

/** The most that a price, rent or card may be for. */
const MAX_AMOUNT = 1_000_000;
const MAX_ROWS = 200;
/** Tidying text can take quadratic time, so a longer line is refused unread. */
const MAX_LINE_LENGTH = 500;
/** A line that is a heading in any file: a remark, or the `sep=` line that tells Excel the delimiter. */
const PREAMBLE = /^(?:#(?: |$)|sep=)/i;

/** The most characters in the name of a square, colour or piece. */
export const MAX_NAME_LENGTH = 40;

/** One line of a board file that is not blank. */
export interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** What reading the files has turned up. */
export interface Diagnostics {
  /** What makes the board unusable. */
  readonly problems: string[];
  /** What was passed over, such as a title row. */
  readonly notes: string[];
}

/** A board file as rows of tidy cells, with the means to report on its lines. */
export class BoardFile {
  readonly rows: readonly Row[];
  readonly standard: boolean;
  private readonly source: string;

  /** `delimiters` are the characters that may part its cells. */
  constructor(
    file: DataFile,
    private readonly diagnostics: Diagnostics,
    delimiters: readonly string[],
  ) {
    this.source = file.source;
    this.standard = file.standard;
    this.rows = this.split(file.text, delimiters);
  }

  /** Reports a problem with a row, or with the whole file. Returns null, for the caller to pass on. */
  problem(row: Pick<Row, 'line'> | undefined, message: string): null {
    this.diagnostics.problems.push(`${this.source}${row === undefined ? '' : `, line ${row.line}`}: ${message}`);
    return null;
  }

  /** Says how a doubtful row of a player's own file was read. */
  note({ line }: Row, message: string): void {
    if (!this.standard) this.diagnostics.notes.push(`${this.source}, line ${line}: ${message}`);
  }

  /** The rows after any leading ones that are a title or header. */
  body(isHeading: (row: Row) => boolean): readonly Row[] {
    const first = this.rows.findIndex((row) => !PREAMBLE.test(row.cells[0] ?? '') && !isHeading(row));
    const headings = first < 0 ? this.rows : this.rows.slice(0, first);
    for (const row of headings) this.note(row, 'skipped as a title or header');
    return this.rows.slice(headings.length);
  }

  /** A cell that must hold a name. */
  name(row: Row, column: number, what: string): string | null {
    const name = row.cells[column] ?? '';
    if (name === '') return this.problem(row, `expected ${what} in field ${column + 1}, but it is missing`);
    return name.length > MAX_NAME_LENGTH
      ? this.problem(row, `expected ${what} of at most ${MAX_NAME_LENGTH} characters`)
      : name;
  }

  /** A cell that must hold an amount. */
  amount(row: Row, column: number, what: string): number | null {
    const text = row.cells[column] ?? '';
    if (text === '') return this.problem(row, `expected ${what} in field ${column + 1}, but it is missing`);
    return readAmount(text) ?? this.problem(row, `expected ${what} as ${AMOUNT_FORM}, not ${quote(text)}`);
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
    // A line at a time: no cell spans lines, and so a stray quote spoils only its own.
    for (const [index, written] of text.split(/\r\n?|\n/).entries()) {
      const line = index + 1;
      if (!/[^\s,;"]/.test(written)) continue;
      if (++filled > MAX_ROWS) {
        this.problem({ line }, `expected at most ${MAX_ROWS} rows`);
        break;
      }
      // A spreadsheet may add thousands of empty cells, which do not count towards the length.
      const content = written.slice(0, written.search(/[^\s,;][\s,;]*$/) + 1).trimStart();
      if (content.length > MAX_LINE_LENGTH) {
        this.problem({ line }, `expected a line of at most ${MAX_LINE_LENGTH} characters`);
        continue;
      }
      try {
        const [record = []] = parse(content, { delimiter: [...delimiters], trim: true, relax_quotes: true });
        const cells = record.map(cleanText);
        cells.length = cells.findLastIndex((cell) => cell !== '') + 1;
        if (cells.length > 0) rows.push({ line, cells });
      } catch (error) {
        if (!(error instanceof CsvError)) throw error;
        this.problem({ line }, 'expected each opening quote to have a closing one, at the end of its field');
      }
    }
    return rows;
  }
}

/** How to mark a first row that was meant as a title, for messages. */
export const TITLE_ADVICE = 'if it is a title, start it with "# "';

/** What an amount must look like, for messages. */
export const AMOUNT_FORM = 'a whole amount from 0 to 1,000,000';

/** The whole amount that `60`, `60.0`, `$60` or `1,100` stands for, or null. `1.100` could be either, so it is null. */
export function readAmount(text: string): number | null {
  const [, digits] = /^[$£€+]? ?(\d{1,7}|\d{1,3}(?:[, ']\d{3}){1,2})(?:[.,]0{1,2})? ?[$£€]?$/.exec(text) ?? [];
  const amount = digits === undefined ? Number.NaN : Number(digits.replace(/\D/g, ''));
  return amount <= MAX_AMOUNT ? amount : null;
}

/** Of comma, semicolon and tab, the one that parts the most lines of a file whose rows have several fields. */
export function delimiterOf(text: string): string {
  // Neither what is quoted nor tabs that only pad a field after a comma have a say.
  const lines = text.replace(/"[^"\r\n]*"|(?<=,)\t+/g, '').split(/[\r\n]+/);
  const votes = (delimiter: string): number => lines.filter((line) => line.trim().includes(delimiter)).length;
  return [';', '\t', ','].reduce((leader, delimiter) => (votes(delimiter) > votes(leader) ? delimiter : leader));
}

const SHORT_WORDS: ReadonlyMap<string, string> = new Map([
  ['ave', 'avenue'],
  ['av', 'avenue'],
  ['rd', 'road'],
  ['pl', 'place'],
  ['rr', 'railroad'],
  ['sq', 'square'],
  ['street', 'st'],
  ['saint', 'st'],
  ['and', '&'],
]);

/** A name reduced to what matters when it is looked up: no case, punctuation, leading "the" or abbreviations. */
export function lookupKey(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[^\s.,;:!?/()"_-]+/g) ?? [];
  return words
    .map((word) => SHORT_WORDS.get(word) ?? word)
    .join(' ')
    .replace(/^the /, '');
}
