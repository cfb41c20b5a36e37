import { Writable } from 'node:stream';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { range } from '../../source/core/lists.ts';
import { TerminalDriver } from '../../source/terminal/driver.ts';
import { ALTERNATE_SCREEN, setModes } from '../../source/terminal/modes.ts';
import { colorCode } from '../../source/terminal/output/colors.ts';
import { PLAIN } from '../../source/terminal/output/frame.ts';
import { Screen } from '../support/screen.ts';

export const DEPTHS = ['none', '16', '256', 'true'];

/** Characters whose width the emulator agrees on, with that width. */
export const WIDTHS = new Map([
  ...[...'  ab.─❯éЖ', 'e\u0301', 'x\u0323\u0308'].map((text) => [text, 1]),
  ...[...'李한Ａ'].map((text) => [text, 2]),
]);

const color = fc.constantFrom(null, null, 0x000000, 0xffffff, 0xe5484d, 0x4a74f0);

export const anyPen = fc.oneof(
  fc.constant(PLAIN),
  fc
    .record({
      color,
      background: color,
      weight: fc.constantFrom({}, { bold: true }, { dim: true }),
      underline: fc.boolean(),
      inverse: fc.boolean(),
    })
    .map(({ weight, ...style }) => ({ ...PLAIN, ...style, ...weight })),
);

export function abilitiesWith(colors) {
  return { colors, glyphs: 'unicode' };
}

/** Waits until the emulator has read all that it was sent. */
export function caughtUp({ terminal }) {
  return new Promise((resolve) => terminal.write('', resolve));
}

/** A cell as the eye meets it: a bare space shows only its background. */
function look(text, { color, background, bold, dim, underline, inverse }) {
  if (text === ' ' && !underline && !inverse) return background ? `  ${background}` : ' ';
  const weight = `${bold ? ' bold' : ''}${dim ? ' dim' : ''}`;
  return `${text} ${color} ${background}${weight}${underline ? ' underline' : ''}${inverse ? ' inverse' : ''}`;
}

/** Each row as one string, without the bottom-right corner, which is never written. */
function picture(rows) {
  return rows.with(-1, rows.at(-1).slice(0, -1)).map((row) => row.join('|'));
}

/** How a frame should look at a depth of colour. */
export function pictureOfFrame(frame, depth) {
  const code = (value, isBackground) =>
    value === null || depth === 'none' ? '' : colorCode(value, isBackground, depth);
  const coded = new Map(
    [...new Set(frame.flatMap((row) => row.map(({ style }) => style)))].map((style) => [
      style,
      { ...style, color: code(style.color, false), background: code(style.background, true) },
    ]),
  );
  const rows = frame.map((row, y) =>
    row.map(({ text, style }, x) => {
      const reachesCorner = y === frame.length - 1 && x === row.length - 2 && row[x + 1].text === '';
      return text === '' ? '' : look(reachesCorner ? ' ' : text, coded.get(style));
    }),
  );
  return picture(rows);
}

/** How an emulated screen does look. */
export function pictureOfScreen({ terminal }) {
  const code = (layer, value, isRgb) => {
    if (value < 0) return '';
    if (isRgb) return `${layer + 8};2;${value >> 16};${(value >> 8) & 255};${value & 255}`;
    return value >= 16 ? `${layer + 8};5;${value}` : String(layer + (value < 8 ? value : 52 + value));
  };
  const buffer = terminal.buffer.active;
  const cellAt = (x, y) => {
    const cell = buffer.getLine(buffer.baseY + y).getCell(x);
    if (cell.getWidth() === 0) return '';
    return look(cell.getChars() || ' ', {
      color: code(30, cell.getFgColor(), cell.isFgRGB()),
      background: code(40, cell.getBgColor(), cell.isBgRGB()),
      bold: cell.isBold(),
      dim: cell.isDim(),
      underline: cell.isUnderline(),
      inverse: cell.isInverse(),
    });
  };
  return picture(range(terminal.rows).map((y) => range(terminal.cols).map((x) => cellAt(x, y))));
}

/** An app in a driver whose streams lead to an emulated terminal. */
export class Wired extends Screen {
  /** While this is a list, the terminal is stalled and the list holds what it has not acknowledged. */
  stalled = null;

  constructor(app, { size = { columns: 20, rows: 4 }, colors = 'true', ...options } = {}) {
    super((keys) => this.driver.receive(Buffer.from(keys)), size);
    this.terminal.write(ALTERNATE_SCREEN + setModes(true));
    this.output = new Writable({
      highWaterMark: 1,
      write: (chunk, _encoding, done) => {
        this.receive(chunk.toString());
        if (this.stalled === null) done();
        else this.stalled.push(done);
      },
    });
    this.ended = new Promise((onEnd) => {
      this.driver = new TerminalDriver(app, {
        output: this.output,
        size,
        capabilities: abilitiesWith(colors),
        mouse: true,
        onEnd,
        ...options,
      });
    });
    onTestFinished(() => this.driver.close());
  }

  /** Waits until all that was sent has been handled and drawn. */
  async settled() {
    // The driver keeps an immediate callback scheduled for as long as it has input to handle.
    do await new Promise(setImmediate);
    while (process.getActiveResourcesInfo().includes('Immediate'));
    await caughtUp(this);
  }

  resize(size) {
    this.terminal.resize(size.columns, size.rows);
    this.driver.resize(size);
  }
}
