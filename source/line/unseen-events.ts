import type { LogEntry } from '../match/history.ts';
import type { MatchSnapshot } from '../match/snapshot.ts';

/** Tracks which game events have been output, so that each is output once. Private ones wait for their own player. */
export class UnseenEvents {
  /**
   * How many moves of the game's log have been printed, counting only the events that every player may see.
   * `privateMoves` holds the same count, per seat, for events that only that seat may see, such as which card it drew.
   */
  private publicMoves = 0;
  private readonly privateMoves = new Map<number | null, number>();

  /** Returns the events in a snapshot's log that have not been output yet, and marks them as output. */
  take({ log, view }: MatchSnapshot): LogEntry[] {
    const first = this.privateMoves.get(view.seat) ?? 0;
    const entries = log
      .slice(first)
      .flatMap((events, place) => events.filter(({ only }) => only !== undefined || first + place >= this.publicMoves));
    this.publicMoves = log.length;
    this.privateMoves.set(view.seat, log.length);
    return entries;
  }
}
