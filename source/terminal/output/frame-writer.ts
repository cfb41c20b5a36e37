import { isSingleWidth } from '../../core/width.ts';
import { type Capabilities, glyphFor } from '../capabilities.ts';
import { BLANK, type Cell, type CellStyle, type Frame, isSameStyle, PLAIN } from './frame.ts';
import { styleChange } from './style-codes.ts';
import { joinWords, widthAt } from './words.ts';

const CSI = '\x1b[';

/** Rewriting up to this many unchanged cells takes no more bytes than moving the cursor past them. */
const SHORT_GAP = 3;

/**
 * If more than this fraction of the cells changed, they are written top to bottom instead of grouped by colour, so that
 * a slow connection shows them in reading order.
 */
const MAX_SORTED = 0.6;

/** A cell that differs from what the terminal shows, with its position. */
interface Change {
  readonly x: number;
  readonly y: number;
  readonly cell: Cell;
  /**
   * The text colour to sort this cell by. Cells are sorted by colour before they are written, to save escape codes. A
   * space has no visible text colour, so it can take the value of the cell to its left and be written with that cell.
   */
  readonly sortColor: number | null;
  /**
   * Whether this cell, or one to its left, involves a character such as an emoji that a terminal may draw too wide.
   * Such a character can overwrite the cells to its right, so those cells must be written after it.
   */
  readonly maySpill: boolean;
}

/** Tracks what a terminal shows, and produces the minimal output that updates it to the next frame. */
export class FrameWriter {
  private shown: Frame = [];
  /** The last frame as it was given, before its words were joined. A row that is given again needs no comparing. */
  private given: Frame = [];
  private style = PLAIN;
  private cursor: { x: number; y: number } | null = null;

  constructor(private readonly capabilities: Capabilities) {}

  /** Returns the escape codes that clear the screen. The next frame is then written in full. */
  clear(): string {
    this.shown = [];
    this.style = PLAIN;
    this.cursor = null;
    return `${CSI}m${CSI}2J`;
  }

  /** Returns the output that updates the cells in which a frame differs from the previous one. */
  write(cells: Frame): string {
    const changes: Change[] = [];
    const frame = cells.map((row, y) => {
      const old = this.shown[y];
      if (old !== undefined && row === this.given[y] && cells.length === this.given.length) return old;
      const joined = joinWords(row, endOf(cells, y));
      this.findChanges(joined, y, endOf(cells, y), changes);
      return joined;
    });
    this.given = cells;
    // Moving the cursor takes far fewer bytes than changing colours, so cells of the same colours are written together.
    const isSmall = changes.length <= MAX_SORTED * frame.length * (frame[0]?.length ?? 0);
    if (isSmall && !changes.some(({ maySpill }) => maySpill)) changes.sort(byColors);
    const bytes = changes.map((change) => this.writeCell(frame, change));
    const corner = this.fillCorner(frame);
    this.shown = frame;
    return bytes.join('') + corner;
  }

  /** Sets the bottom-right cell's background by erasing it, which unlike writing to it never scrolls the screen. */
  private fillCorner(frame: Frame): string {
    const backgroundIn = (cells: Frame): number | null => this.visible(cells.at(-1)?.at(-1) ?? BLANK).background;
    const background = backgroundIn(frame);
    if (background === backgroundIn(this.shown)) return '';
    this.cursor = null;
    return `${CSI}${frame.length};${frame[0]?.length}H${this.switchStyle({ ...PLAIN, background })}${CSI}K`;
  }

  private findChanges(row: readonly Cell[], y: number, end: number, changes: Change[]): void {
    const old = this.shown[y] ?? [];
    // Terminals disagree about the width of emoji and combining marks. Writing or erasing one may damage its
    // neighbours, so the rest of the row is written again.
    let maySpill = false;
    for (let x = 0; x < end; x++) {
      const cell = row[x] ?? BLANK;
      const before = old[x] ?? BLANK;
      if (cell.text === '' || (!maySpill && this.looksSame(cell, before))) continue;
      maySpill ||= !isSingleWidth(cell.text) || !isSingleWidth(before.text) || before.text === '';
      const last = changes.at(-1);
      const followsOn =
        cell.text === ' ' && last?.y === y && last.x === x - 1 && last.cell.style.background === cell.style.background;
      changes.push({ x, y, cell, sortColor: followsOn ? last.sortColor : cell.style.color, maySpill });
    }
  }

  private writeCell(frame: Frame, { x, y, cell }: Change): string {
    const row = frame[y] ?? [];
    let bytes = this.moveTo(row, x, y);
    if (!this.looksSame(cell, { text: cell.text, style: this.style })) bytes += this.switchStyle(this.styleFor(cell));
    if (isSingleWidth(cell.text)) {
      this.cursor = x + 1 < row.length ? { x: x + 1, y } : null;
      return bytes + glyphFor(cell.text, this.capabilities.glyphs);
    }
    const width = widthAt(row, x);
    this.cursor = null;
    // A wide character's cells are blanked first, in case the terminal draws it narrower than expected.
    return bytes + (x + width <= endOf(frame, y) ? `${' '.repeat(width)}${CSI}${x + 1}G${cell.text}` : ' ');
  }

  /**
   * Returns the style to write a cell in. A space shows no text colour or boldness, so it can usually reuse the
   * terminal's current style with only the background changed, which takes fewer escape codes.
   */
  private styleFor(cell: Cell): CellStyle {
    const style = { ...this.style, background: cell.style.background };
    return cell.text === ' ' && this.looksSame(cell, { text: ' ', style }) ? style : cell.style;
  }

  private looksSame(a: Cell, b: Cell): boolean {
    if (a === b || a.text !== b.text) return a === b;
    return isSameStyle(a.style, b.style) || isSameStyle(this.visible(a), this.visible(b));
  }

  /** Returns a cell's style without the attributes that would be invisible, such as the text colour of a space. */
  private visible({ text, style }: Cell): CellStyle {
    const shown = this.capabilities.colors === 'none' ? { ...style, color: null, background: null } : style;
    if (text !== ' ' || shown.inverse || shown.underline || shown.strikethrough) return shown;
    return shown.background === null ? PLAIN : { ...PLAIN, background: shown.background };
  }

  private moveTo(row: readonly Cell[], x: number, y: number): string {
    const { cursor } = this;
    if (cursor === null || cursor.y !== y || cursor.x > x) return `${CSI}${y + 1}${x === 0 ? '' : `;${x + 1}`}H`;
    const gap = row.slice(cursor.x, x);
    const isCheap =
      gap.length <= SHORT_GAP &&
      gap.every((cell) => /^[ -~]$/.test(cell.text) && this.looksSame(cell, { text: cell.text, style: this.style }));
    return isCheap ? gap.map(({ text }) => text).join('') : `${CSI}${gap.length}C`;
  }

  private switchStyle(style: CellStyle): string {
    const code = styleChange(this.style, style, this.capabilities.colors);
    this.style = style;
    return code;
  }
}

function byColors(a: Change, b: Change): number {
  return (a.cell.style.background ?? -1) - (b.cell.style.background ?? -1) || (a.sortColor ?? -1) - (b.sortColor ?? -1);
}

/** Returns how many cells of a row may be written. Writing the bottom-right cell scrolls the screen on Windows. */
function endOf(frame: Frame, y: number): number {
  return (frame[y]?.length ?? 0) - Number(y === frame.length - 1);
}
