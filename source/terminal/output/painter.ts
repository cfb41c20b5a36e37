import chalk from 'chalk';
import cliBoxes from 'cli-boxes';
import type { DOMElement } from 'ink';
import { colorize } from '../ink/ink-internals.ts';
import { cellsOf } from './cells.ts';
import { BLANK, type Cell, type Frame, type Size } from './frame.ts';
import { type Bounds, insideBorder } from './layout.ts';
import { Scene, type SceneNode } from './scene.ts';

/** The part of one row that is being painted again. */
interface Span {
  readonly cells: Cell[];
  readonly left: number;
  readonly right: number;
}

/** The span of each row of the screen, or undefined for a row that stays as it is. */
type Canvas = readonly (Span | undefined)[];

/**
 * A cache of the styled characters that make up backgrounds and borders. Nothing is ever evicted, but the cache stays
 * small because the program uses a fixed set of colours.
 */
const styledCells = new Map<string, Cell>();

/**
 * Paints Ink's layout tree into frames of cells. The result matches Ink's own output, but skips building a string of
 * the whole screen, which is nearly all of Ink's time per frame, and paints only where something has changed.
 */
export class Painter {
  readonly scene: Scene;
  private frame: Frame = [];
  private hadWideCells = false;

  constructor(root: DOMElement) {
    this.scene = new Scene(root);
  }

  /** Returns the tree's current frame. A row that needed no painting is the same array as in the last frame. */
  paint(size: Size): Frame {
    const { scene } = this;
    scene.update(size);
    const damage = scene.takeDamage();
    // Covering half of a wide character changes the other half too, so with any on screen, rows are painted whole.
    const hasWideCells = scene.painted.some((node) => node.hasWideCells);
    const isWhole = hasWideCells || this.hadWideCells;
    this.hadWideCells = hasWideCells;
    const canvas = damage.left.map((left, y): Span | undefined => {
      if (left >= (damage.right[y] ?? 0)) return undefined;
      if (isWhole) damage.add({ left: 0, top: y, right: size.columns, bottom: y + 1 });
      const old = this.frame[y];
      const cells = old?.length === size.columns ? old.slice() : Array<Cell>(size.columns).fill(BLANK);
      const span = { cells, left: damage.left[y] ?? 0, right: damage.right[y] ?? 0 };
      cells.fill(BLANK, span.left, span.right);
      return span;
    });
    for (const node of scene.painted) if (damage.touches(node.area)) paintNode(canvas, node);
    this.frame = canvas.map((span, y) => span?.cells ?? this.frame[y] ?? []);
    return this.frame;
  }
}

function paintNode(canvas: Canvas, node: SceneNode): void {
  const { style, bounds, clip } = node;
  if (node.isText) paintText(canvas, node);
  if (style?.backgroundColor)
    fill(canvas, insideBorder(bounds, style), clip, styledCell(' ', style.backgroundColor, 'background'));
  if (style?.borderStyle) paintBorder(canvas, node, style);
}

function paintText(canvas: Canvas, { lines, bounds: { left, top }, area }: SceneNode): void {
  for (let y = area.top; y < area.bottom; y++) {
    const [span, cells] = [canvas[y], lines[y - top]];
    if (span === undefined || cells === undefined) continue;
    const row = span.cells;
    const start = Math.max(area.left, span.left);
    const end = Math.min(left + cells.length, area.right, span.right);
    if (start >= end) continue;
    splitAt(row, start);
    splitAt(row, end);
    for (let x = start; x < end; x++) row[x] = cells[x - left] ?? BLANK;
    // A wide character that is partly clipped is replaced with spaces.
    for (let x = start; x < end && row[x]?.text === ''; x++) wipe(row, x);
    for (let x = end; x > start && cells[x - left]?.text === ''; x--) wipe(row, x - 1);
  }
}

function paintBorder(canvas: Canvas, { bounds: box, clip }: SceneNode, style: DOMElement['style']): void {
  const lines = typeof style.borderStyle === 'string' ? cliBoxes[style.borderStyle] : style.borderStyle;
  if (lines === undefined) return;
  const inner = insideBorder(box, style);
  const edge = (side: 'Top' | 'Bottom' | 'Left' | 'Right', text: string, area: Partial<Bounds>): void => {
    const color = style[`border${side}Color`] ?? style.borderColor;
    const isDim = style[`border${side}DimColor`] ?? style.borderDimColor;
    fill(canvas, { ...inner, ...area }, clip, styledCell(text, color, 'foreground', isDim));
  };
  const left = { left: box.left, right: inner.left };
  const right = { left: inner.right, right: box.right };
  const top = { top: box.top, bottom: inner.top };
  const bottom = { top: inner.bottom, bottom: box.bottom };
  edge('Top', lines.topLeft, { ...top, ...left });
  edge('Top', lines.top, top);
  edge('Top', lines.topRight, { ...top, ...right });
  edge('Left', lines.left, left);
  edge('Right', lines.right, right);
  edge('Bottom', lines.bottomLeft, { ...bottom, ...left });
  edge('Bottom', lines.bottom, bottom);
  edge('Bottom', lines.bottomRight, { ...bottom, ...right });
}

function fill(canvas: Canvas, area: Bounds, clip: Bounds, cell: Cell): void {
  for (let y = Math.max(area.top, clip.top); y < Math.min(area.bottom, clip.bottom); y++) {
    const span = canvas[y];
    if (span === undefined) continue;
    const start = Math.max(area.left, clip.left, span.left);
    const end = Math.min(area.right, clip.right, span.right);
    if (start >= end) continue;
    splitAt(span.cells, start);
    splitAt(span.cells, end);
    for (let x = start; x < end; x++) span.cells[x] = cell;
  }
}

/** Blanks any wide character that straddles the left edge of a column, before half of it is overwritten. */
function splitAt(row: Cell[], column: number): void {
  if (row[column]?.text !== '') return;
  let x = column;
  while (row[x]?.text === '') x--;
  do wipe(row, x++);
  while (row[x]?.text === '');
}

function wipe(row: Cell[], x: number): void {
  row[x] = { ...(row[x] ?? BLANK), text: ' ' };
}

function styledCell(text: string, color: string | undefined, layer: 'foreground' | 'background', isDim = false): Cell {
  const key = `${text} ${color} ${layer} ${isDim}`;
  let cell = styledCells.get(key);
  if (cell === undefined) {
    const colored = colorize(text, color, layer);
    cell = cellsOf(isDim ? chalk.dim(colored) : colored)[0] ?? BLANK;
    styledCells.set(key, cell);
  }
  return cell;
}
