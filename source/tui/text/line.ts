import { sum } from '../../core/lists.ts';
import { clip, widthOf } from '../../core/width.ts';

/** How text looks, and what a click on it does. Colours are `0xRRGGBB`. */
export interface Style {
  readonly color?: number;
  readonly background?: number;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  readonly onClick?: () => void;
}

/** A run of text in one style. */
export interface Span extends Style {
  readonly text: string;
}

/** One row of text. */
export type Line = readonly Span[];

/** Anything that can stand in a line. `false` stands for nothing, so that a part can be conditional. */
export type Part = string | Span | Line | false;

/** The parts, one after another. */
export function line(...parts: readonly Part[]): Line {
  const spans: Span[] = [];
  for (const part of parts) {
    if (typeof part === 'string') spans.push({ text: part });
    else if (part !== false && 'text' in part) spans.push(part);
    else if (part !== false) for (const span of part) spans.push(span);
  }
  return spans;
}

/** The parts in a style. What a part already says about its own style stands. */
export function styled(style: Style, ...parts: readonly Part[]): Line {
  return line(...parts).map((span) => ({ ...style, ...span }));
}

/** The parts in bold. */
export function bold(...parts: readonly Part[]): Line {
  return styled({ bold: true }, ...parts);
}

/** The parts, dimmed. */
export function dim(...parts: readonly Part[]): Line {
  return styled({ dim: true }, ...parts);
}

/** The parts with a separator between them. */
export function joined(parts: readonly Part[], separator: Part): Line {
  return line(
    ...parts.filter((part) => part !== false && part !== '').map((part, index) => line(index > 0 && separator, part)),
  );
}

/** How many columns a part takes. */
export function columnsOf(part: Part): number {
  return sum(spansOf(part), ({ text }) => widthOf(text));
}

/** A part that is at most this wide, ending in an ellipsis if it had to be cut. */
export function truncate(part: Part, width: number): Line {
  const spans = spansOf(part);
  if (columnsOf(spans) <= width) return spans;
  const kept: Span[] = [];
  let space = width - 1;
  for (const span of width > 0 ? spans : []) {
    const text = clip(span.text, space);
    space -= widthOf(text);
    kept.push({ ...span, text: text === span.text ? text : `${text}…` });
    if (text !== span.text) break;
  }
  return kept;
}

/** A part that is exactly this wide: cut, or padded with a filler. */
export function fit(
  part: Part,
  width: number,
  align: 'left' | 'center' | 'right' = 'left',
  filler: Span = { text: ' ' },
): Line {
  const spans = truncate(part, width);
  const spare = width - columnsOf(spans);
  const before = align === 'left' ? 0 : align === 'right' ? spare : Math.floor(spare / 2);
  const padding = (count: number): Part => count > 0 && { ...filler, text: filler.text.repeat(count) };
  return spare <= 0 ? spans : line(padding(before), spans, padding(spare - before));
}

/** One part at each end of a width. The left one gives way. */
export function spread(left: Part, right: Part, width: number): Line {
  return line(fit(left, Math.max(0, width - columnsOf(right))), right);
}

/** A part as a line, without a copy if it is one already. */
function spansOf(part: Part): Line {
  return typeof part === 'object' && !('text' in part) ? part : line(part);
}
