import { keepMark } from '../../terminal/frame.ts';
import { columnsOf, type Line, type Span, toAnsi } from './line.ts';

/** Keeping fewer cells than this at the start of a row would take more room than drawing them. */
const MIN_KEPT = 4;

/** The text that turns one row into another: the spans that differ, between marks that keep the rest. */
export function changeOf(before: Line, after: Line, width: number): string {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && looksSame(before[head], after[head])) head++;
  if (head === after.length && head === before.length) return keepMark(width);
  let tail = 0;
  while (head + tail < most && looksSame(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  // A row is blank after its last span, so the ends of two rows line up only if they are equally long.
  if (tail > 0 && columnsOf(before) !== columnsOf(after)) tail = 0;

  const headColumns = columnsOf(after.slice(0, head));
  const hasHead = headColumns >= MIN_KEPT;
  const tailColumns = columnsOf(after.slice(after.length - tail));
  const middle = toAnsi(after.slice(hasHead ? head : 0, after.length - tail));
  return `${hasHead ? keepMark(headColumns, 'first') : ''}${middle}${hasHead || tailColumns > 0 ? keepMark(tailColumns) : ''}`;
}

function looksSame(a: Span | undefined, b: Span | undefined): boolean {
  if (a === b || a === undefined || b === undefined) return a === b;
  return (
    a.text === b.text &&
    a.color === b.color &&
    a.background === b.background &&
    a.bold === b.bold &&
    a.dim === b.dim &&
    a.underline === b.underline &&
    a.inverse === b.inverse
  );
}
