import type { PlayerConfig } from '../../../core/game/config.ts';
import type { GameEvent } from '../../../core/game/outcome.ts';
import { wrap } from '../../../core/width.ts';
import { firstSeatIn, type Log, type LogEntry } from '../../../match/history.ts';

/** A game's log, together with the players whom it mentions. */
export interface LogWithPlayers {
  readonly log: Log;
  readonly players: readonly PlayerConfig[];
}

/** One screen row of a game's log, after word wrapping. */
export interface LogLine {
  readonly text: string;
  /** The first seat mentioned in the move that this row of the game log describes, or null if there is none. */
  readonly seat: number | null;
  /** Whether the log row is the first of its move's paragraph. */
  readonly isFirst: boolean;
  readonly isLatest: boolean;
}

/**
 * Returns the visible rows of a game's log when the log is scrolled up by `back` rows. The function word-wraps entries
 * from the newest backwards and stops once it has enough rows, so a long game does not make it slower.
 */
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

/** Returns a whole log as wrapped rows, one paragraph per move. Paragraphs are cached, so scrolling does not rewrap. */
export function wholeLog({ log, players }: LogWithPlayers, width: number): string[] {
  return log.flatMap((events) => {
    const kept = wrapped.get(events);
    const lines = kept?.width === width ? kept.lines : moveLines(events, players, width);
    wrapped.set(events, { width, lines });
    return lines;
  });
}

/** Wraps one move's log sentences. To save rows, consecutive sentences about one player are joined with "then". */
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
    // Only a one-clause log sentence that everyone can see, ending in a full stop, can be joined to the next one.
    subject = runsOn || only !== undefined || /, |\. |[^.]$/.test(text) ? undefined : name;
  }
  return paragraphText === '' ? [] : wrap(paragraphText.trim(), width);
}

/** Returns a log without the events that only one seat may see, for when several people are looking at the screen. */
export function publicLog<Event extends GameEvent>(log: Log<Event>): Log<Event> {
  return log.map((events) => events.filter(({ only }) => only === undefined));
}
