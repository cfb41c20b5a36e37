import type { DataFile } from '../../../../core/game.ts';
import { firstFew, formatList, plural } from '../../../../core/text.ts';
import type { Amounts } from './amounts.ts';
import { parseRows, type Row, type Shape } from './rows.ts';

/** The most characters in the name of a square, colour or piece. */
export const MAX_BOARD_NAME_LENGTH = 40;

/** How to mark a first row that was meant as a title, for messages. */
export const TITLE_ADVICE = 'if it is a title, start it with "# "';

const MAX_LINES_NAMED = 5;

/**
 * A `problem` makes a board unusable. A `warning` is about what is read as written but may not be meant, and is told before
 * each game. A `note` is told only to someone who checks the board.
 */
export type Severity = 'problem' | 'warning' | 'note';

/** The row that a message is about, or none for the whole file. */
type RowLocation = Pick<Row, 'line'> | undefined;

/** A board file as rows of tidy cells, and what there is to say about them: one message for each cause. */
export class BoardFile {
  readonly rows: readonly Row[] = [];
  /** Whether the board has no such file of its own. */
  readonly standard: boolean;
  /** Whether the board is made from this file, which is of interest where that is a standard one. */
  isUsed = false;
  private readonly source: string;
  private readonly messages = new Map<string, { severity: Severity; text: string; rows: RowLocation[] }>();

  constructor(
    readonly name: string,
    file: DataFile | undefined,
    shape: Shape,
    readonly amounts: Amounts,
  ) {
    this.source = file?.source ?? name;
    this.standard = file?.standard ?? true;
    const rows = parseRows(file?.text ?? '', shape);
    if (Array.isArray(rows)) this.rows = rows;
    else this.problem(rows, `expected ${rows.expected}`);
  }

  /** Whether any problem has been reported. What seems to be missing from the file may then only follow from that. */
  get hasProblems(): boolean {
    return [...this.messages.values()].some(({ severity }) => severity === 'problem');
  }

  /** The messages of one severity, each with its place. */
  messagesOf(wanted: Severity): string[] {
    return [...this.messages.values()].flatMap(({ severity, text, rows: [first, ...others] }) => {
      const lines = firstFew(
        others.map((row) => String(row?.line)),
        MAX_LINES_NAMED,
      );
      const likewise = lines.length === 0 ? '' : ` (likewise on ${plural(others.length, 'line')} ${formatList(lines)})`;
      return severity === wanted ? `${this.locationOf(first)}: ${text}${likewise}` : [];
    });
  }

  /** What messages call the file, or one of its rows. */
  locationOf(row?: RowLocation): string {
    return row === undefined ? this.source : `${this.source}, line ${row.line}`;
  }

  /** Reports a problem. A row gets only its first, because a cell out of place would cause several. */
  problem(row: RowLocation, text: string, cause?: string): void {
    const isFaulty = [...this.messages.values()].some(
      ({ severity, rows }) => severity === 'problem' && rows.includes(row),
    );
    if (!isFaulty) this.report('problem', row, text, cause);
  }

  /** Adds a message. Unless a `cause` is given, those that differ only in their quotations and figures are merged. */
  report(
    severity: Severity,
    row: RowLocation,
    text: string,
    cause: string = text.replace(/"[^"]*"|\d[\d, ]*/g, ''),
  ): void {
    const { rows = [], ...first } = this.messages.get(cause) ?? { severity, text };
    this.messages.set(cause, { ...first, rows: [...rows, row] });
  }

  /** The rows without remarks and without leading headings. Headings are noted as skipped, apart from a header. */
  dataRows(isHeading: (row: Row) => boolean, header?: Row): readonly Row[] {
    const rows = this.rows.filter((row) => !isRemark(row));
    const first = rows.findIndex((row) => !isHeading(row));
    const headings = first < 0 ? rows : rows.slice(0, first);
    for (const row of headings) if (row !== header) this.report('note', row, 'skipped as a title or header');
    return rows.slice(headings.length);
  }
}

/** Whether a row is a remark, or the `sep=` line that tells Excel the delimiter. */
export function isRemark({ cells }: Row): boolean {
  return /^(?:#(?: |$)|sep=)/i.test(cells[0] ?? '');
}
