import type { Cell, CellStyle, Frame } from '../../terminal/output/frame.ts';
import { joinWords, widthAt } from '../../terminal/output/words.ts';
import type { Grid } from './grid.ts';
import { SHAPES } from './shapes.ts';

/** The colours of a cell that has none of its own. */
const DEFAULT = { color: 0xf2f5ef, background: 0x0b1512 };

/** How far the font's capitals reach above the baseline, as a share of its size. */
const CAP_HEIGHT = 0.7;

/** Draws frames on a 2D canvas. Every cell begins and ends on a whole device pixel, so no gap shows between two. */
export class CellCanvas {
  private readonly context: CanvasRenderingContext2D;
  private drawn: Frame = [];
  private cell = { width: 0, height: 0 };
  private font = { size: 0, family: '' };

  constructor(private readonly canvas: HTMLCanvasElement) {
    const context = canvas.getContext('2d', { alpha: false });
    if (context === null) throw new Error('This browser has no canvas');
    this.context = context;
  }

  /** Sizes the canvas for a grid and a font in CSS pixels, which clears it. */
  reset({ columns, rows, cell }: Grid, fontSize: number): void {
    const { canvas } = this;
    canvas.width = Math.round(columns * cell.width * devicePixelRatio);
    canvas.height = Math.round(rows * cell.height * devicePixelRatio);
    this.cell = { width: canvas.width / columns, height: canvas.height / rows };
    this.font = { size: fontSize * devicePixelRatio, family: getComputedStyle(canvas).fontFamily };
    this.context.textAlign = 'center';
    this.drawn = [];
  }

  /** Draws the rows that differ from the last frame's. The painter gives an unchanged row as the same array. */
  draw(frame: Frame): void {
    for (const [y, row] of frame.entries()) if (row !== this.drawn[y]) this.drawRow(joinWords(row, row.length), y);
    this.drawn = frame;
  }

  private drawRow(row: readonly Cell[], y: number): void {
    const { context, cell } = this;
    // An accent or a tail that left its row would stay behind when only that row is drawn again.
    context.save();
    context.beginPath();
    context.rect(...this.pixelsOf(0, y, row.length, y + 1));
    context.clip();
    for (const [x, { style }] of row.entries()) {
      context.fillStyle = colorsOf(style).background;
      context.fillRect(...this.pixelsOf(x, y, x + 1, y + 1));
    }
    let fontStyle: CellStyle | null = null;
    for (const [x, { text, style }] of row.entries()) {
      if (text === '' || (text === ' ' && !style.underline)) continue;
      const width = widthAt(row, x);
      const shape = SHAPES.get(text);
      context.fillStyle = colorsOf(style).color;
      context.globalAlpha = shape?.opacity ?? 1;
      if (style.underline) context.fillRect(...this.pixelsOf(x, y + 0.9, x + width, y + 0.95));
      for (const [left, top, right, bottom] of shape?.parts ?? [])
        context.fillRect(...this.pixelsOf(x + left, y + top, x + right, y + bottom));
      if (shape !== undefined) continue;
      if (style.bold !== fontStyle?.bold) context.font = this.fontOf(style);
      fontStyle = style;
      const baseline = Math.round((y + 0.5) * cell.height + (CAP_HEIGHT * this.font.size) / 2);
      context.fillText(text, (x + width / 2) * cell.width, baseline, 1.1 * width * cell.width);
    }
    context.restore();
  }

  private fontOf({ bold }: CellStyle): string {
    return `${bold ? 'bold ' : ''}${this.font.size}px ${this.font.family}`;
  }

  /** Converts a rectangle in cells to whole device pixels, of which it gets at least one each way. */
  private pixelsOf(left: number, top: number, right: number, bottom: number): [number, number, number, number] {
    const { width, height } = this.cell;
    const [x, y] = [Math.round(left * width), Math.round(top * height)];
    return [x, y, Math.max(1, Math.round(right * width) - x), Math.max(1, Math.round(bottom * height) - y)];
  }
}

function colorsOf({ color, background, inverse }: CellStyle): { color: string; background: string } {
  const [ink, paper] = [hexOf(color ?? DEFAULT.color), hexOf(background ?? DEFAULT.background)];
  return inverse ? { color: paper, background: ink } : { color: ink, background: paper };
}

function hexOf(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`;
}
