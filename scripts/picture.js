const CELL = { width: 9, height: 19 };
const MARGIN = 12;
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
  '▄': [0, 0.5, 1, 0.5],
  '▌': [0, 0, 0.5, 1],
  '▐': [0.5, 0, 0.5, 1],
  '█': [0, 0, 1, 1],
};

function colorOf(value, isRgb) {
  if (isRgb) return `#${value.toString(16).padStart(6, '0')}`;
  if (value < 16) return `#${BASIC[value]}`;
  const level = (step) => (step === 0 ? 0 : 55 + 40 * step);
  return `rgb(${[36, 6, 1].map((unit) => level(Math.floor((value - 16) / unit) % 6))})`;
}

function drawCell(cell, column, row, theme) {
  const text = cell.getChars().trim();
  const colors = [
    cell.isFgDefault() ? theme.text : colorOf(cell.getFgColor(), cell.isFgRGB()),
    cell.isBgDefault() ? theme.ground : colorOf(cell.getBgColor(), cell.isBgRGB()),
  ];
  const [ink, ground] = cell.isInverse() ? colors.reverse() : colors;
  const x = MARGIN + column * CELL.width;
  const y = MARGIN + row * CELL.height;
  const faint = cell.isDim() ? ' opacity=".55"' : '';
  const box = ([left, top, width, height], fill) =>
    `<rect x="${x + left * CELL.width}" y="${y + top * CELL.height}" width="${width * CELL.width}" height="${height * CELL.height}" fill="${fill}"/>`;
  const under =
    (ground === theme.ground ? '' : box([0, 0, cell.getWidth(), 1], ground)) +
    (cell.isUnderline() ? box([0, 0.9, 1, 0.05], ink) : '');
  if (text === '') return under;
  if (text in BLOCKS) return under + box(BLOCKS[text], ink);
  const middle = x + (cell.getWidth() * CELL.width) / 2;
  if (text in ARMS) {
    const reach = { l: `H${x}`, r: `H${x + CELL.width}`, u: `V${y}`, d: `V${y + CELL.height}` };
    const path = [...ARMS[text]].map((arm) => `M${middle} ${y + CELL.height / 2}${reach[arm]}`).join('');
    const stroke = `${'━┃┏┓┗┛'.includes(text) ? ' stroke-width="3"' : ''}${'╌╎'.includes(text) ? ' stroke-dasharray="2"' : ''}`;
    return `${under}<path d="${path}" stroke="${ink}"${stroke}${faint}/>`;
  }
  const escaped = text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `${under}<text x="${middle}" y="${y + 14}" fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ''}${faint}>${escaped}</text>`;
}

/** What an emulated terminal shows, as an SVG picture. */
export function pictureOf(terminal, theme = { text: '#d8dee9', ground: '#14171c' }) {
  const buffer = terminal.buffer.active;
  const width = terminal.cols * CELL.width + 2 * MARGIN;
  const height = terminal.rows * CELL.height + 2 * MARGIN;
  const rows = Array.from({ length: terminal.rows }, (_, row) =>
    Array.from({ length: terminal.cols }, (_, column) =>
      drawCell(buffer.getLine(buffer.baseY + row).getCell(column), column, row, theme),
    ).join(''),
  );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15" text-anchor="middle" shape-rendering="crispEdges">`,
    `<rect width="${width}" height="${height}" fill="${theme.ground}"/>`,
    ...rows,
    '</svg>\n',
  ].join('\n');
}
