import { sum } from '../../../core/lists.ts';
import type { MonopolyEvent } from '../../../games/monopoly/model/events.ts';
import type { Log } from '../../../match/history.ts';
import { changeFor } from './feed-lines.ts';

/** No more moves than this are looked at, so that a frame costs the same however long the game. */
const MAX_MOVES = 400;

/** The latest moves, back to the start of this many rolls, without the last move's events that have yet to show. */
export function recentMoves(log: Log<MonopolyEvent>, rolls: number, pending: number): Log<MonopolyEvent> {
  let first = log.length;
  for (let found = 0; first > Math.max(0, log.length - MAX_MOVES) && found < rolls; )
    found += Number(log[--first]?.some(({ type }) => type === 'rolled'));
  const last = log.at(-1) ?? [];
  return log.slice(first).with(-1, last.slice(0, last.length - pending));
}

/** What some events do to a seat's cash. */
export function netChange(seat: number, events: readonly MonopolyEvent[]): number {
  return sum(events, (event) => (event.type === 'paid' ? changeFor(seat, event) : 0));
}

/** What the latest of some moves that changed a seat's cash did to it. */
export function lastChange(seat: number, moves: Log<MonopolyEvent>): number {
  return netChange(seat, moves.findLast((events) => netChange(seat, events) !== 0) ?? []);
}
