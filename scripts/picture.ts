import type { Terminal } from '@xterm/headless';
import { at, range } from '../source/core/lists.ts';
import { paletteChannels } from '../source/terminal/output/colors.ts';

/** One character cell of a terminal's screen, with its colours as CSS values. */
interface Cell {
  readonly column: number;
  readonly row: number;
  readonly text: string;
  readonly foreground: string;
  readonly background: string;
  /** The SVG attributes that style a cell's character, or an empty string for a blank cell. */
  readonly style: string;
}

/** The content of a terminal's screen, as rows of cells. */
type Grid = readonly (readonly Cell[])[];

/** One screen of a recording, with the time in milliseconds at which it appears. */
export interface RecordedFrame {
  readonly cells: Grid;
  readonly time: number;
}

/** A rectangle relative to a cell's top left corner, measured in cells. */
type Area = readonly [left: number, top: number, width: number, height: number];

const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const THEME = { text: '#d8dee9', background: '#14171c' };
const BASIC =
  '000000 cd3131 0dbc79 c9b400 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff'.split(
    ' ',
  );

/** Each box-drawing character's strokes (left, right, up, down). They are drawn as SVG lines, which join in any font. */
const STROKES: Readonly<Record<string, string>> = {
  '─': 'lr',
  '│': 'ud',
  '┌': 'rd',
  '┐': 'ld',
  '└': 'ru',
  '┘': 'lu',
  '├': 'udr',
  '┤': 'udl',
  '┬': 'lrd',
  '┴': 'lru',
  '╭': 'rd',
  '╮': 'ld',
  '╰': 'ru',
  '╯': 'lu',
  '━': 'lr',
  '┃': 'ud',
  '┏': 'rd',
  '┓': 'ld',
  '┗': 'ru',
  '┛': 'lu',
  '╌': 'lr',
  '╎': 'ud',
};

/** The part of a terminal cell that each Unicode block character fills. */
const BLOCKS: Readonly<Record<string, Area>> = {
  '▀': [0, 0, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  ...Object.fromEntries(
    [...'▁▂▃▄▅▆▇█'].map((block, index): [string, Area] => [block, [0, (7 - index) / 8, 1, (index + 1) / 8]]),
  ),
};

function colorOf(value: number, isRgb: boolean): string {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  return value < 16 ? `#${BASIC[value]}` : `rgb(${paletteChannels(value)})`;
}

/** Returns the screen of an emulated terminal as rows of cells. */
export function cellsOf(terminal: Terminal): Grid {
  const buffer = terminal.buffer.active;
  return range(terminal.rows).map((row) =>
    range(terminal.cols).map((column) => {
      const cell = buffer.getLine(buffer.baseY + row)?.getCell(column) ?? buffer.getNullCell();
      const front = cell.isFgDefault() ? THEME.text : colorOf(cell.getFgColor(), cell.isFgRGB());
      const back = cell.isBgDefault() ? THEME.background : colorOf(cell.getBgColor(), cell.isBgRGB());
      const [foreground, background] = cell.isInverse() ? [back, front] : [front, back];
      const text = cell.getChars().trim();
      const weight = `${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".55"' : ''}`;
      return { column, row, text, foreground, background, style: text === '' ? '' : `fill="${foreground}"${weight}` };
    }),
  );
}

/** Splits a row's cells into runs of adjacent cells that have the same key. Returns each run's first cell and length. */
function runsOf(cells: readonly Cell[], keyOf: (cell: Cell) => string): { first: Cell; length: number }[] {
  const runs: { first: Cell; length: number }[] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && run.first.column + run.length === cell.column && keyOf(run.first) === keyOf(cell)) run.length++;
    else runs.push({ first: cell, length: 1 });
  }
  return runs;
}

function rectangle({ column, row }: Cell, [left, top, width, height]: Area, fill: string): string {
  return `<rect x="${MARGIN + (column + left) * CELL.width}" y="${MARGIN + (row + top) * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" fill="${fill}"/>`;
}

function drawLines({ column, row, text, foreground }: Cell): string {
  const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
  const reach: Record<string, string> = { l: `H${x}`, r: `H${x + CELL.width}`, u: `V${y}`, d: `V${y + CELL.height}` };
  const path = [...(STROKES[text] ?? '')]
    .map((side) => `M${x + CELL.width / 2} ${y + CELL.height / 2}${reach[side]}`)
    .join('');
  const stroke = `${'━┃┏┓┗┛'.includes(text) ? ' stroke-width="3"' : ''}${'╌╎'.includes(text) ? ' stroke-dasharray="2"' : ''}`;
  return `<path d="${path}" stroke="${foreground}"${stroke}/>`;
}

function drawRow(cells: readonly Cell[]): string {
  const backgrounds = runsOf(cells, ({ background }) => background).map(({ first, length }) =>
    rectangle(first, [0, 0, length, 1], first.background),
  );
  const areaOf = (text: string): Area => BLOCKS[text] ?? [0, 0, 0, 0];
  const blocks = runsOf(
    cells.filter(({ text }) => text in BLOCKS),
    ({ text, foreground, column }) => `${text} ${foreground} ${areaOf(text)[2] < 1 && column}`,
  ).map(({ first, length }) => {
    const [left, top, width, height] = areaOf(first.text);
    return rectangle(first, [left, top, width * length, height], first.foreground);
  });
  const letters = cells.filter(({ text }) => text !== '' && !(text in BLOCKS || text in STROKES));
  const texts = [...new Set(letters.map(({ style }) => style))].map((style) => {
    const alike = letters.filter((letter) => letter.style === style);
    return `<text y="${MARGIN + at(alike, 0).row * CELL.height + 14}" ${style}>${alike.map(drawLetter).join('')}</text>`;
  });
  return [...backgrounds, ...blocks, ...cells.filter(({ text }) => text in STROKES).map(drawLines), ...texts].join('');
}

/** Renders one character at its own x coordinate in the SVG image, so that the columns line up in any font. */
function drawLetter({ column, text }: Cell): string {
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<tspan x="${MARGIN + (column + 0.5) * CELL.width}">${escaped}</tspan>`;
}

/**
 * Renders a terminal's screen as an SVG image. With later frames, the image is an animation that loops every `duration`
 * milliseconds, in which each frame draws only the cells that it changes.
 */
export function pictureOf(first: Grid, later: readonly RecordedFrame[] = [], duration = 0): string {
  const width = at(first, 0).length * CELL.width + 2 * MARGIN;
  const height = first.length * CELL.height + 2 * MARGIN;
  const changes = later.map(({ cells, time }, index) => {
    const before = later[index - 1]?.cells ?? first;
    const isChanged = ({ row, column, text, background, style }: Cell): boolean => {
      const old = at(at(before, row), column);
      return text !== old.text || background !== old.background || style !== old.style;
    };
    const timing = `<animate attributeName="visibility" values="hidden;visible" keyTimes="0;${(time / duration).toFixed(4)}" calcMode="discrete" dur="${Math.round(duration)}ms" repeatCount="indefinite"/>`;
    return `<g visibility="hidden">${timing}${cells.map((row) => drawRow(row.filter(isChanged))).join('')}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle" shape-rendering="crispEdges">`,
    `<rect width="${width}" height="${height}" fill="${THEME.background}"/>`,
    ...first.map(drawRow),
    ...changes,
    '</svg>\n',
  ].join('\n');
}
