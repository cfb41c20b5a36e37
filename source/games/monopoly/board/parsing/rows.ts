import { CsvError, parse } from 'csv-parse/sync';
import { maxBy } from '../../../../core/lists.ts';
import { cleanText } from '../../../../core/text.ts';

const MAX_ROWS = 200;
/** Longer lines are rejected before parsing, because cleaning up a line's text can take quadratic time. */
const MAX_LINE_LENGTH = 500;
/** The size limit for a CSV row, which can span several lines because a quoted cell may contain line breaks. */
const MAX_ROW_BYTES = 4 * MAX_LINE_LENGTH;

/** Matches the empty cells at the end of a line, of which a spreadsheet may export thousands. */
const PADDING = /(?<![ \t,;|])[ \t,;|]+$/gm;
/** Matches a CSV row of quoted empty cells, which must not count towards the limit on a board file's rows. */
const QUOTED_BLANK_ROW = /^[ \t,;|"]+$(?<="")/gm;
/**
 * Matches the spaces after a CSV cell's closing quote, which are removed before parsing. csv-parse has an option to
 * trim such spaces, but that option makes it reject a cell that goes on after a quote, such as `"Hi" he said`.
 */
const SPACE_AFTER_QUOTE = /(?<=") +(?=[,;\t|])|(?<=")\t+(?=[,;])/g;

/** A non-blank row of a board file. */
export interface Row {
  /** The line number at which the row starts, counting from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A board file's format: a `sheet` has one auto-detected delimiter; a `list` may mix commas, semicolons and tabs. */
export type FileLayout = 'sheet' | 'list';

/** Parses CSV text into rows. On a syntax error, returns the line number and what was expected there. */
export function parseRows(
  text: string,
  shape: FileLayout,
): Row[] | { readonly line: number; readonly expected: string } {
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
      delimiter: shape === 'sheet' ? delimiterOf(lines) : [',', ';', '\t'],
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

/** Returns the CSV delimiter that appears on the most lines. csv-parse's own detection throws on non-ASCII letters. */
function delimiterOf(lines: readonly string[]): string {
  // When guessing a CSV file's delimiter, ignore quoted text and tabs that only pad a field after a comma.
  const bare = lines.map((line) => line.replace(/"[^"]*"|(?<=,)\t+/g, '').trim());
  const votes = (delimiter: string): number => bare.filter((line) => line.includes(delimiter)).length;
  return maxBy([';', '\t', ',', '|'], votes) ?? ';';
}
