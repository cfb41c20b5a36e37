import { type Abilities, glyphFor } from './abilities.ts';
import { BLANK, type Cell, type Frame, isSamePen, type Pen, PLAIN } from './frame.ts';
import { penChange } from './pens.ts';
import { isSimple } from './width.ts';

const CSI = '\x1b[';

/** Writing this many unchanged cells again is no longer than the code that would jump over them. */
const SHORT_GAP = 3;

/** Remembers what a terminal shows, and works out the fewest bytes that turn it into the next frame. */
export class Painter {
  private readonly abilities: Abilities;
  private shown: Frame = [];
  private pen = PLAIN;
  private cursor: { x: number; y: number } | null = null;

  constructor(abilities: Abilities) {
    this.abilities = abilities;
  }

  /** The bytes that blank the screen. The next frame is then painted whole. */
  clear(): string {
    this.shown = [];
    this.pen = PLAIN;
    this.cursor = null;
    return `${CSI}m${CSI}2J`;
  }

  /** The bytes that change the cells in which a frame differs from the last. */
  paint(frame: Frame): string {
    // Writing the bottom-right cell scrolls the screen on Windows.
    const bytes = frame.map((row, y) => this.paintRow(row, y, row.length - (y === frame.length - 1 ? 1 : 0)));
    this.shown = frame;
    return bytes.join('');
  }

  private paintRow(row: readonly Cell[], y: number, end: number): string {
    const old = this.shown[y] ?? [];
    if (row === old) return '';
    let bytes = '';
    // Terminals disagree about how wide emoji and marks are. Once one is written or wiped, it may have spilt over
    // its neighbours, so the rest of the row is written again.
    let isSpoilt = false;
    for (let x = 0; x < end; x++) {
      const cell = row[x] ?? BLANK;
      const before = old[x] ?? BLANK;
      if (cell.text === '' || (!isSpoilt && this.looksSame(cell, before))) continue;
      isSpoilt ||= !isSimple(cell.text) || !isSimple(before.text) || before.text === '';
      bytes += this.moveTo(row, x, y);
      if (!this.looksSame(cell, { text: cell.text, pen: this.pen })) bytes += this.switchPen(cell.pen);
      if (isSimple(cell.text)) {
        bytes += glyphFor(cell.text, this.abilities.glyphs);
        this.cursor = { x: x + 1, y };
      } else {
        let width = 1;
        while (row[x + width]?.text === '') width++;
        // Blank its cells first, in case the terminal gives it fewer.
        if (x + width <= end) bytes += `${' '.repeat(width)}${CSI}${x + 1}G${cell.text}`;
        else bytes += ' ';
        this.cursor = null;
      }
    }
    if (this.cursor?.x === row.length) this.cursor = null;
    return bytes;
  }

  private looksSame(a: Cell, b: Cell): boolean {
    return a === b || (a.text === b.text && isSamePen(this.visible(a), this.visible(b)));
  }

  /** The part of a cell's pen that shows on this terminal. */
  private visible({ text, pen }: Cell): Pen {
    const shown = this.abilities.colors === 'none' ? { ...pen, color: null, background: null } : pen;
    return text === ' ' && shown.background === null && !shown.inverse && !shown.underline ? PLAIN : shown;
  }

  private moveTo(row: readonly Cell[], x: number, y: number): string {
    const { cursor } = this;
    if (cursor === null || cursor.y !== y || cursor.x > x) return `${CSI}${y + 1}${x === 0 ? '' : `;${x + 1}`}H`;
    const gap = row.slice(cursor.x, x);
    const isCheap =
      gap.length <= SHORT_GAP &&
      gap.every((cell) => /^[ -~]$/.test(cell.text) && this.looksSame(cell, { text: cell.text, pen: this.pen }));
    return isCheap ? gap.map(({ text }) => text).join('') : `${CSI}${gap.length}C`;
  }

  private switchPen(pen: Pen): string {
    const code = penChange(this.pen, pen, this.abilities.colors);
    this.pen = pen;
    return code;
  }
}
