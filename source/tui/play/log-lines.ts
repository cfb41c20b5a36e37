import type { Log, Told } from '../../match/history.ts';
import { paragraph } from '../text/block.ts';
import type { Line } from '../text/line.ts';

/** The last lines of a log, `back` lines before its end. Only the moves that show are wrapped, however long the game. */
export function logTail(log: Log, width: number, height: number, back: number): Line[] {
  const lines: Line[] = [];
  for (let number = log.length - 1; number >= 0 && lines.length < height + back; number--) {
    lines.unshift(...moveLines(log[number] ?? [], width, lines.length > 0));
  }
  const end = Math.max(height, lines.length - back);
  return lines.slice(end - height, end);
}

const wrapped = new WeakMap<readonly Told[], { readonly width: number; readonly lines: Line[] }>();

/** A whole log, a paragraph for each move. The paragraphs are remembered, so scrolling does not wrap them again. */
export function wholeLog(log: Log, width: number): Line[] {
  return log.flatMap((events) => {
    const kept = wrapped.get(events);
    const lines = kept?.width === width ? kept.lines : moveLines(events, width, false);
    wrapped.set(events, { width, lines });
    return lines;
  });
}

function moveLines(events: readonly Told[], width: number, isOld: boolean): Line[] {
  return events.length === 0 ? [] : paragraph(events.map(({ text }) => text).join(' '), width, { dim: isOld });
}
