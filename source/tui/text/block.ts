import { range, windowStart } from '../../core/lists.ts';
import { wrap } from '../../core/width.ts';
import { columnsOf, dim, fit, type Line, line, type Part, type Style, styled } from './line.ts';

/** The characters of a border: the four corners clockwise from top left, then the flat and the upright edge. */
export const BORDERS = { thin: '┌┐┘└─│', heavy: '┏┓┛┗━┃', dashed: '┌┐┘└╌╎', round: '╭╮╯╰─│' } as const;

/** Text wrapped into lines of one style. */
export function paragraph(text: string, width: number, style: Style = {}): Line[] {
  return wrap(text, width).map((row) => styled(style, row));
}

/** Parts packed into as few lines of this width as keep their order. */
export function flow(parts: readonly Part[], width: number, gap: string): Line[] {
  const lines: Line[] = [];
  for (const part of parts) {
    const last = lines.at(-1);
    if (last !== undefined && columnsOf(last) + gap.length + columnsOf(part) <= width)
      lines[lines.length - 1] = line(last, gap, part);
    else lines.push(line(part));
  }
  return lines;
}

/** Exactly this many lines: cut off, or filled up with empty ones. */
export function toHeight(lines: readonly Line[], height: number): Line[] {
  return range(height).map((row) => lines[row] ?? []);
}

/** Blocks side by side, each as wide as its widest line. */
export function beside(blocks: readonly (readonly Line[])[], gap: string = ''): Line[] {
  const widths = blocks.map((block) => Math.max(0, ...block.map(columnsOf)));
  return range(Math.max(0, ...blocks.map((block) => block.length))).map((row) =>
    line(...blocks.map((block, place) => line(place > 0 && gap, fit(block[row] ?? [], widths[place] ?? 0)))),
  );
}

/** Lines of one width inside a border, with a label in its bottom edge if one is given. */
export function boxed(lines: readonly Line[], border: string, style: Style, label: Part = false): Line[] {
  const [topLeft = '', topRight = '', bottomRight = '', bottomLeft = '', flat = '', upright = ''] = border;
  const width = columnsOf(lines[0] ?? []);
  const edge = styled(style, upright);
  return [
    styled(style, topLeft + flat.repeat(width) + topRight),
    ...lines.map((inner) => line(edge, inner, edge)),
    line(styled(style, bottomLeft), fit(label, width, 'center', { ...style, text: flat }), styled(style, bottomRight)),
  ];
}

/** At most this many lines around one of them. The outermost give way to a count of what is hidden. */
export function windowed(lines: readonly Line[], height: number, focus: number): Line[] {
  const first = windowStart(lines.length, height, focus);
  const shown = lines.slice(first, first + height);
  const below = lines.length - first - shown.length;
  if (first > 0 && height > 2) shown[0] = dim(`  ▲ ${first + 1} more`);
  if (below > 0 && height > 2) shown[height - 1] = dim(`  ▼ ${below + 1} more`);
  return shown;
}
