import type { Display } from '../../terminal/app-driver.ts';
import type { CopyOutcome, OpenField } from '../../terminal/context.ts';
import type { Frame } from '../../terminal/output/frame.ts';
import { ALERTS, ringBell } from './alerts.ts';
import { CellCanvas } from './cell-canvas.ts';
import { type Grid, gridFor } from './grid.ts';

/** The width of a character in the page's monospace fonts, at most, as a share of the font's size. */
const CHARACTER_WIDTH = 0.602;

/**
 * Shows an app's frames in an element of the page. A canvas draws them, and over it lies their text, transparent, for
 * selecting, searching and screen readers.
 */
export class PageDisplay implements Display {
  readonly alerts = ALERTS;
  readonly ringBell = ringBell;
  /** The grid that the element was last divided into. */
  grid = gridFor(this.box.getBoundingClientRect(), this.isTouch);
  /** When the text on screen last changed, on the clock of `performance.now`. */
  changedAt = 0;
  private readonly canvas = document.createElement('canvas');
  private readonly text = Object.assign(document.createElement('div'), { id: 'cells' });
  private readonly cells = new CellCanvas(this.canvas);
  private frameOf: (() => Frame) | null = null;
  private isDrawDue = false;
  private isClearDue = true;

  constructor(
    private readonly box: HTMLElement,
    readonly isTouch: boolean,
    readonly reportField: (field: OpenField | null) => void,
  ) {
    this.canvas.ariaHidden = 'true';
    box.prepend(this.canvas, this.text);
    // A phone may discard the pixels of a page that is in the background.
    this.canvas.addEventListener('contextrestored', () => this.clear());
    document.addEventListener('visibilitychange', () => this.clear());
  }

  /** Divides the element into cells again, after its size has changed. */
  refit(): Grid {
    this.grid = gridFor(this.box.getBoundingClientRect(), this.isTouch);
    return this.grid;
  }

  show(frameOf: () => Frame): void {
    this.frameOf = frameOf;
    this.drawSoon();
  }

  clear(): void {
    this.isClearDue = true;
    this.drawSoon();
  }

  /** Copies with `execCommand`, because a page on plain HTTP has no `navigator.clipboard`. */
  async copy(text: string): Promise<CopyOutcome> {
    const box = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
    const focused = document.activeElement;
    this.box.append(box);
    box.select();
    const isCopied = document.execCommand('copy');
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied ? 'copied' : 'failed';
  }

  /** Stops drawing. The last frame stays on screen. */
  close(): void {
    this.frameOf = null;
  }

  private drawSoon(): void {
    if (!this.isDrawDue) requestAnimationFrame(() => this.draw());
    this.isDrawDue = true;
  }

  private draw(): void {
    this.isDrawDue = false;
    const frame = this.frameOf?.();
    if (frame === undefined) return;
    if (this.isClearDue) this.reset();
    this.cells.draw(frame);
    for (const [y, row] of frame.entries()) {
      const [line, text] = [this.text.children[y], row.map((cell) => cell.text).join('')];
      // Setting the same text again would end a selection in it.
      if (line === undefined || line.textContent === text) continue;
      line.textContent = text;
      this.changedAt = performance.now();
    }
  }

  private reset(): void {
    const { columns, rows, cell } = this.grid;
    const fontSize = cell.width / CHARACTER_WIDTH;
    this.isClearDue = false;
    this.cells.reset(this.grid, fontSize);
    this.text.replaceChildren(...Array.from({ length: rows }, () => document.createElement('div')));
    const lengths = { 'cell-width': cell.width, 'cell-height': cell.height, 'font-size': fontSize };
    for (const [name, length] of Object.entries(lengths)) this.box.style.setProperty(`--${name}`, `${length}px`);
    this.box.style.setProperty('--columns', String(columns));
    this.box.style.setProperty('--rows', String(rows));
  }
}
