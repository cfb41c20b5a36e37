import { quote } from '../../../core/text.ts';
import { widthOf } from '../../../core/width.ts';
import { type BoardFile, MAX_BOARD_NAME_LENGTH } from './parsing/board-file.ts';
import type { Row } from './parsing/rows.ts';
import { type Meaning, meaningsOf } from './parsing/synonyms.ts';

/** The widest currency sign, in terminal columns. A wider one would leave no space to draw a price in its square. */
const MAX_SIGN_WIDTH = 4;

/** Matches a line of a board's settings file in which only a space separates the name from the value: `salary 200`. */
const SPACED = /^(title|currency(?! s(?:ign|ymbol)$)|.*?(?:salary|cash|fine)) (.+)$/i;

/** The values from a board's settings file, except the currency, which goes straight to the parser of money amounts. */
export interface EditionSettings {
  readonly title?: string;
  readonly salary?: number;
  readonly cash?: number;
  readonly jailFine?: number;
}

interface Setting {
  readonly row: Row;
  readonly cells: readonly string[];
}

/** Parses a board's settings file. Each line is a name and a value, separated by `,`, `:`, `=` or a space. */
export function readEdition(file: BoardFile): EditionSettings {
  const settings = readSettings(file);
  const currency = settings.get('currency');
  if (currency !== undefined) declareCurrency(file, currency);
  const amount = (key: Meaning<'setting'>): number | undefined => {
    const setting = settings.get(key);
    if (setting === undefined) return undefined;
    const read = file.amounts.read(setting.cells.join(','));
    if (!read.ok) file.problem(setting.row, `expected ${read.reason}`);
    return read.ok ? read.value : undefined;
  };
  const title = settings.get('title')?.cells.join(', ');
  if (title !== undefined && title.length > MAX_BOARD_NAME_LENGTH)
    file.problem(settings.get('title')?.row, `expected a title of at most ${MAX_BOARD_NAME_LENGTH} characters`);
  return { title, salary: amount('salary'), cash: amount('cash'), jailFine: amount('jailFine') };
}

function readSettings(file: BoardFile): Map<Meaning<'setting'>, Setting> {
  const settings = new Map<Meaning<'setting'>, Setting>();
  // Headings at the top of a board's settings file are skipped. A row that gives a value is never taken for a heading,
  // so that a misspelt setting such as "salery,300" is reported as an error.
  const isHeading = (row: Row): boolean => /^(?:values?)?$/i.test(partsOf(row)[1] ?? '');
  for (const row of transposeIfHorizontal(file.dataRows(isHeading))) {
    const [name = '', ...cells] = partsOf(row);
    const [key] = meaningsOf('setting', name);
    if (key === undefined)
      file.problem(row, `expected title, currency, salary, starting cash or jail fine, not ${quote(name)}`);
    else if (settings.has(key)) file.problem(row, `expected only one line for ${quote(name)}`);
    else if (cells.length === 0) file.problem(row, `expected a value after ${quote(name)}`);
    else settings.set(key, { row, cells });
  }
  return settings;
}

/** Transposes a board's settings, if written as a row of names above a row of values, to one setting per row. */
function transposeIfHorizontal(rows: readonly Row[]): readonly Row[] {
  const [names, values] = rows;
  if (names === undefined || values === undefined || rows.length > 2 || values.cells.length > names.cells.length)
    return rows;
  if (names.cells.length < 2 || names.cells.some((name) => meaningsOf('setting', name).length === 0)) return rows;
  return names.cells.map((name, place) => ({ line: values.line, cells: [name, values.cells[place] ?? ''] }));
}

function partsOf({ cells: [first = '', ...rest] }: Row): string[] {
  const [, name = first, value = ''] = /^(.*?) ?[:=] ?(.*)$/.exec(first) ?? SPACED.exec(first) ?? [];
  return [name, value, ...rest].filter((part) => part !== '');
}

/** Sets a board's currency from a sign, or from a sample amount such as `100 kr` that shows the sign's position. */
function declareCurrency(file: BoardFile, { row, cells }: Setting): void {
  const text = cells.join(',');
  const sign = text.replace(/\d[\d,.]*/, '').trim();
  if (sign === '' || /[\d\s,+-]/.test(sign) || widthOf(sign) > MAX_SIGN_WIDTH) {
    const expected = `a sign of at most ${MAX_SIGN_WIDTH} characters, such as £, or an amount that shows its place, such as 100 €`;
    file.problem(row, `expected ${expected}, not ${quote(text)}`);
    return;
  }
  file.amounts.declare(sign);
  file.amounts.read(text);
}
