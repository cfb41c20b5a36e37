import type { LogEntry } from '../match/history.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';

/** Gives out each event once: a public one at the first chance, and a private one when its seat is next shown. */
export class UnseenEvents {
  /** For how many moves the public events have been given out, and each seat's private ones. */
  private publicMoves = 0;
  private readonly privateMoves = new Map<number | null, number>();

  /** The events of a snapshot's log that have not been given out yet. */
  since({ log, view }: MatchSnapshot): LogEntry[] {
    const first = this.privateMoves.get(view.seat) ?? 0;
    const entries = log
      .slice(first)
      .flatMap((events, place) => events.filter(({ only }) => only !== undefined || first + place >= this.publicMoves));
    this.publicMoves = log.length;
    this.privateMoves.set(view.seat, log.length);
    return entries;
  }
}
