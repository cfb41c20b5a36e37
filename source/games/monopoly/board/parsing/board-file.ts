import type { DataFile } from '../../../../core/game/boards.ts';
import { formatList, plural, truncateList } from '../../../../core/text.ts';
import type { AmountParser } from './amounts.ts';
import { type FileLayout, parseRows, type Row } from './rows.ts';

/** The maximum length of the name of a square, a colour or a piece. */
export const MAX_BOARD_NAME_LENGTH = 40;

/** The hint, added to error messages, on how to mark a board file's first row as a title rather than data. */
export const TITLE_ADVICE = 'if it is a title, start it with "# "';

const MAX_LINES_NAMED = 5;

/**
 * The severity of a message about a board file. A `problem` makes the board unusable. A `warning` flags something valid
 * but probably unintended, and is shown before each game. A `note` is shown only by `board check`.
 */
export type Severity = 'problem' | 'warning' | 'note';

/** The row that a message refers to, or undefined if the message is about the whole file. */
type RowLocation = Pick<Row, 'line'> | undefined;

/** One of a board's files, parsed into rows, with the errors, warnings and notes about it grouped by cause. */
export class BoardFile {
  readonly rows: readonly Row[] = [];
  /** Whether the custom board lacks this file, so that the standard Monopoly board's file is used instead. */
  readonly standard: boolean;
  /** Whether any data was taken from this file, so that the built-in files that a custom board uses can be listed. */
  isUsed = false;
  private readonly source: string;
  private readonly messages = new Map<string, { severity: Severity; text: string; rows: RowLocation[] }>();

  constructor(
    readonly name: string,
    file: DataFile | undefined,
    shape: FileLayout,
    readonly amounts: AmountParser,
  ) {
    this.source = file?.source ?? name;
    this.standard = file?.standard ?? true;
    const rows = parseRows(file?.text ?? '', shape);
    if (Array.isArray(rows)) this.rows = rows;
    else this.problem(rows, `expected ${rows.expected}`);
  }

  /** Whether this board file has any error. If so, data that seems to be missing may only be a result of that error. */
  get hasProblems(): boolean {
    return [...this.messages.values()].some(({ severity }) => severity === 'problem');
  }

  /** Returns a board file's errors, its warnings or its notes, each with the file name and line numbers. */
  messagesOf(wanted: Severity): string[] {
    return [...this.messages.values()].flatMap(({ severity, text, rows: [first, ...others] }) => {
      const lines = truncateList(
        others.map((row) => String(row?.line)),
        MAX_LINES_NAMED,
      );
      const likewise = lines.length === 0 ? '' : ` (likewise on ${plural(others.length, 'line')} ${formatList(lines)})`;
      return severity === wanted ? `${this.locationOf(first)}: ${text}${likewise}` : [];
    });
  }

  /** Formats the file's name, and a row's line number if one is given, for use in a message. */
  locationOf(row?: RowLocation): string {
    return row === undefined ? this.source : `${this.source}, line ${row.line}`;
  }

  /** Reports an error in a board file. Only each row's first is kept, because one misplaced cell causes several. */
  problem(row: RowLocation, text: string, cause?: string): void {
    const isFaulty = [...this.messages.values()].some(
      ({ severity, rows }) => severity === 'problem' && rows.includes(row),
    );
    if (!isFaulty) this.report('problem', row, text, cause);
  }

  /**
   * Records an error, warning or note about a row of this file. Messages with the same `cause` are merged into one
   * message for all their rows. By default, messages have the same cause if they differ only in numbers or quoted text.
   */
  report(
    severity: Severity,
    row: RowLocation,
    text: string,
    cause: string = text.replace(/"[^"]*"|\d[\d, ]*/g, ''),
  ): void {
    const { rows = [], ...first } = this.messages.get(cause) ?? { severity, text };
    this.messages.set(cause, { ...first, rows: [...rows, row] });
  }

  /**
   * Returns the file's rows of data, skipping comments and any headings at the top of the file. The user gets a note
   * about each skipped heading, except for `header`, which is the row of column names.
   */
  dataRows(isHeading: (row: Row) => boolean, header?: Row): readonly Row[] {
    const rows = this.rows.filter((row) => !isCommentRow(row));
    const first = rows.findIndex((row) => !isHeading(row));
    const headings = first < 0 ? rows : rows.slice(0, first);
    for (const row of headings) if (row !== header) this.report('note', row, 'skipped as a title or header');
    return rows.slice(headings.length);
  }
}

/** Whether a row is a `# ` comment, or the `sep=` line that tells Excel the delimiter. */
export function isCommentRow({ cells }: Row): boolean {
  return /^(?:#(?: |$)|sep=)/i.test(cells[0] ?? '');
}
