import { range } from '../source/core/lists.ts';
import { paletteChannels } from '../source/terminal/output/colors.ts';

const CELL = { width: 9, height: 19 };
const MARGIN = 12;
const THEME = { text: '#d8dee9', ground: '#14171c' };
const BASIC =
  '000000 cd3131 0dbc79 c9b400 2472c8 bc3fbc 11a8cd e5e5e5 666666 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff'.split(
    ' ',
  );

/** The arms of each box-drawing character. They are drawn as lines, so that they join whatever the viewer's font. */
const ARMS = {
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

/** The part of its cell that each block character fills: left, top, width, height. */
const BLOCKS = {
  '▀': [0, 0, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  ...Object.fromEntries([...'▁▂▃▄▅▆▇█'].map((block, place) => [block, [0, (7 - place) / 8, 1, (place + 1) / 8]])),
};

function colorOf(value, isRgb) {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  return value < 16 ? `#${BASIC[value]}` : `rgb(${paletteChannels(value)})`;
}

/** What an emulated terminal shows, as rows of cells. */
export function cellsOf(terminal) {
  const buffer = terminal.buffer.active;
  return range(terminal.rows).map((row) =>
    range(terminal.cols).map((column) => {
      const cell = buffer.getLine(buffer.baseY + row).getCell(column);
      const colors = [
        cell.isFgDefault() ? THEME.text : colorOf(cell.getFgColor(), cell.isFgRGB()),
        cell.isBgDefault() ? THEME.ground : colorOf(cell.getBgColor(), cell.isBgRGB()),
      ];
      const [ink, ground] = cell.isInverse() ? colors.reverse() : colors;
      const text = cell.getChars().trim();
      const weight = `${cell.isBold() ? ' font-weight="bold"' : ''}${cell.isDim() ? ' opacity=".55"' : ''}`;
      return { column, row, text, ground, pen: text === '' ? '' : `fill="${ink}"${weight}`, ink };
    }),
  );
}

/** Cells of one row, cut wherever there is a gap or a key changes. */
function runsOf(cells, keyOf) {
  const runs = [];
  for (const cell of cells) {
    const last = runs.at(-1)?.at(-1);
    if (last?.column === cell.column - 1 && keyOf(last) === keyOf(cell)) runs.at(-1).push(cell);
    else runs.push([cell]);
  }
  return runs;
}

function rectangle({ column, row }, [left, top, width, height], fill) {
  return `<rect x="${MARGIN + (column + left) * CELL.width}" y="${MARGIN + (row + top) * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" fill="${fill}"/>`;
}

function drawLines({ column, row, text, ink }) {
  const [x, y] = [MARGIN + column * CELL.width, MARGIN + row * CELL.height];
  const reach = { l: `H${x}`, r: `H${x + CELL.width}`, u: `V${y}`, d: `V${y + CELL.height}` };
  const path = [...ARMS[text]].map((arm) => `M${x + CELL.width / 2} ${y + CELL.height / 2}${reach[arm]}`).join('');
  const stroke = `${'━┃┏┓┗┛'.includes(text) ? ' stroke-width="3"' : ''}${'╌╎'.includes(text) ? ' stroke-dasharray="2"' : ''}`;
  return `<path d="${path}" stroke="${ink}"${stroke}/>`;
}

function drawRow(cells) {
  const grounds = runsOf(cells, ({ ground }) => ground).map((run) =>
    rectangle(run[0], [0, 0, run.length, 1], run[0].ground),
  );
  const blocks = runsOf(
    cells.filter(({ text }) => text in BLOCKS),
    ({ text, ink, column }) => `${text} ${ink} ${BLOCKS[text][2] < 1 && column}`,
  ).map((run) => rectangle(run[0], BLOCKS[run[0].text].with(2, BLOCKS[run[0].text][2] * run.length), run[0].ink));
  const letters = cells
    .filter(({ text }) => text !== '' && !(text in BLOCKS || text in ARMS))
    .map(({ column, row, text, pen }) => ({
      pen,
      x: MARGIN + (column + 0.5) * CELL.width,
      y: MARGIN + row * CELL.height + 14,
      text,
    }));
  // Each letter has a place of its own, so that the columns hold whatever the viewer's font.
  const texts = [...new Set(letters.map(({ pen }) => pen))].map((pen) => {
    const alike = letters.filter((letter) => letter.pen === pen);
    const escaped = (text) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
    return `<text y="${alike[0].y}" ${pen}>${alike.map(({ x, text }) => `<tspan x="${x}">${escaped(text)}</tspan>`).join('')}</text>`;
  });
  return [...grounds, ...blocks, ...cells.filter(({ text }) => text in ARMS).map(drawLines), ...texts].join('');
}

/**
 * Screens as an SVG picture. Each has its `cells`, and the `time` at which it shows. If there are several, the picture
 * plays them over and over, taking `duration` milliseconds, and each adds only the cells that it changes.
 */
export function pictureOf([first, ...later], duration) {
  const width = first.cells[0].length * CELL.width + 2 * MARGIN;
  const height = first.cells.length * CELL.height + 2 * MARGIN;
  const changes = later.map(({ cells, time }, place) => {
    const before = (later[place - 1] ?? first).cells;
    const isChanged = (cell) =>
      ['text', 'ground', 'pen'].some((key) => cell[key] !== before[cell.row][cell.column][key]);
    const timing = `<animate attributeName="visibility" values="hidden;visible" keyTimes="0;${(time / duration).toFixed(4)}" calcMode="discrete" dur="${Math.round(duration)}ms" repeatCount="indefinite"/>`;
    return `<g visibility="hidden">${timing}${cells.map((row) => drawRow(row.filter(isChanged))).join('')}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle" shape-rendering="crispEdges">`,
    `<rect width="${width}" height="${height}" fill="${THEME.ground}"/>`,
    ...first.cells.map(drawRow),
    ...changes,
    '</svg>\n',
  ].join('\n');
}
