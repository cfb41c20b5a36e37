import type { PlayerConfig } from '../../core/game/config.ts';
import { wrap } from '../../core/width.ts';
import { firstSeatIn, type Log, type LogEntry } from '../../match/history.ts';

/** A log, and the players that it tells of. */
export interface LogWithPlayers {
  readonly log: Log;
  readonly players: readonly PlayerConfig[];
}

/** A row of a log. */
export interface LogLine {
  readonly text: string;
  /** The seat that its move is about. */
  readonly seat: number | null;
  /** Whether it starts its move's paragraph. */
  readonly isFirst: boolean;
  readonly isLatest: boolean;
}

/** The last lines of a log, `back` lines before its end. Only the moves that show are wrapped, however long the game. */
export function logTail({ log, players }: LogWithPlayers, width: number, height: number, back: number): LogLine[] {
  const lines: LogLine[] = [];
  for (let moveNumber = log.length - 1; moveNumber >= 0 && lines.length < height + back; moveNumber--) {
    const isLatest = lines.length === 0;
    const events = log[moveNumber] ?? [];
    const seat = firstSeatIn(events);
    lines.unshift(
      ...moveLines(events, players, width).map((text, row) => ({ text, seat, isFirst: row === 0, isLatest })),
    );
  }
  const end = Math.max(height, lines.length - back);
  return lines.slice(end - height, end);
}

const wrapped = new WeakMap<readonly LogEntry[], { readonly width: number; readonly lines: string[] }>();

/** A whole log, a paragraph for each move. The paragraphs are remembered, so scrolling does not wrap them again. */
export function wholeLog({ log, players }: LogWithPlayers, width: number): string[] {
  return log.flatMap((events) => {
    const kept = wrapped.get(events);
    const lines = kept?.width === width ? kept.lines : moveLines(events, players, width);
    wrapped.set(events, { width, lines });
    return lines;
  });
}

/** Two sentences in a row about one player run together, because a play area has only a few lines for its log. */
function moveLines(events: readonly LogEntry[], players: readonly PlayerConfig[], width: number): string[] {
  let paragraphText = '';
  let subject: string | undefined;
  for (const { text, only } of events) {
    const [name] = players
      .flatMap((player) => (text.startsWith(`${player.name} `) ? [player.name] : []))
      .sort((a, b) => b.length - a.length);
    const runsOn = name !== undefined && name === subject && only === undefined;
    paragraphText = runsOn
      ? `${paragraphText.slice(0, -1)}, then${text.slice(name.length)}`
      : `${paragraphText} ${text}`;
    // Only a simple sentence can take another after it.
    subject = runsOn || only !== undefined || /, |\. |[^.]$/.test(text) ? undefined : name;
  }
  return paragraphText === '' ? [] : wrap(paragraphText.trim(), width);
}
