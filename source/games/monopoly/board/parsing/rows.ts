import { CsvError, parse } from 'csv-parse/sync';
import { cleanText } from '../../../../core/text.ts';

const MAX_ROWS = 200;
/** Tidying text can take quadratic time, so a longer line is refused unread. */
const MAX_LINE_LENGTH = 500;
/** A spreadsheet keeps the line breaks of a title or a note inside its quotes, so a row can have several lines. */
const MAX_ROW_BYTES = 4 * MAX_LINE_LENGTH;

/** The empty cells at the end of a line, of which a spreadsheet may add thousands. */
const PADDING = /(?<![ \t,;|])[ \t,;|]+$/gm;
/** A row of empty cells in quotes, which must not count towards the limit on rows. */
const QUOTED_BLANK_ROW = /^[ \t,;|"]+$(?<="")/gm;
/** csv-parse can trim after a closing quote, or allow a card that begins with a quotation, but not both. */
const SPACE_AFTER_QUOTE = /(?<=") +(?=[,;\t|])|(?<=")\t+(?=[,;])/g;

/** One row of a board file that is not blank. */
export interface Row {
  /** The line on which it starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The rows of a `table` have several cells, which shows its delimiter. In a `list`, any delimiter may separate cells. */
export type Shape = 'table' | 'list';

/** The rows of a text, or the line at which it cannot be read and what was expected there. */
export function parseRows(text: string, shape: Shape): Row[] | { readonly line: number; readonly expected: string } {
  if (/^\s*(?:\[\s*)?\{\s*"/.test(text))
    return { line: 1, expected: 'rows of cells, but JSON is not read; "board init" writes a sheet to fill in' };
  const csv = text.replace(/\r\n?/g, '\n').replace(PADDING, '').replace(SPACE_AFTER_QUOTE, '');
  const lines = csv.split('\n');
  const long = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (long >= 0) return { line: long + 1, expected: `a line of at most ${MAX_LINE_LENGTH} characters` };
  const rows: Row[] = [];
  let lastLine = 0;
  try {
    parse(csv.replace(QUOTED_BLANK_ROW, ''), {
      delimiter: shape === 'table' ? delimiterOf(lines) : [',', ';', '\t'],
      bom: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      max_record_size: MAX_ROW_BYTES,
      to: MAX_ROWS + 1,
      on_record: (record, info) => {
        const cells = record.map(cleanText);
        const line = info.lines - record.join('').split('\n').length + 1;
        rows.push({ line, cells: cells.slice(0, cells.findLastIndex((cell) => cell !== '') + 1) });
        lastLine = info.lines;
        return record;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const line = lines.findIndex((content, index) => index >= lastLine && content.includes('"')) + 1;
    return { line, expected: 'each opening quote to have a closing one, at the end of its field' };
  }
  if (rows.length > MAX_ROWS) return { line: lastLine, expected: `at most ${MAX_ROWS} rows` };
  const filled = rows.filter(({ cells }) => cells.length > 0);
  const emptyColumns = Math.min(...filled.map(({ cells }) => cells.findIndex((cell) => cell !== '')));
  return filled.map(({ line, cells }) => ({ line, cells: cells.slice(emptyColumns) }));
}

/** The delimiter that the most lines have. csv-parse's own detection throws on any letter outside ASCII. */
function delimiterOf(lines: readonly string[]): string {
  // Neither quoted text nor tabs that only pad a field after a comma count.
  const bare = lines.map((line) => line.replace(/"[^"]*"|(?<=,)\t+/g, '').trim());
  const votes = (delimiter: string): number => bare.filter((line) => line.includes(delimiter)).length;
  return [';', '\t', ',', '|'].reduce((leader, delimiter) => (votes(delimiter) > votes(leader) ? delimiter : leader));
}
