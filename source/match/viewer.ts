import { type Log, logOf, type MoveRecord } from './history.ts';
import type { Match } from './match.ts';
import { constantFieldsOf, type MatchSnapshot } from './snapshot.ts';

interface KeptLog {
  readonly log: Log;
  readonly last: MoveRecord | undefined;
}

/** Produces snapshots of a match for the seats at one keyboard, or for a spectator if there are no seats. */
export class Viewer {
  private readonly logs = new Map<number | null, KeptLog>();
  private latest: { readonly revision: number; readonly snapshot: MatchSnapshot } | null = null;

  constructor(
    private readonly match: Match,
    private readonly seats: readonly number[],
  ) {}

  /** Returns the match's cached snapshot, as seen by whichever player at this keyboard is to act or last had a turn. */
  snapshot(): MatchSnapshot {
    const { revision } = this.match;
    if (this.latest?.revision !== revision)
      this.latest = { revision, snapshot: this.takeSnapshot(this.latest?.snapshot) };
    return this.latest.snapshot;
  }

  private takeSnapshot(before: MatchSnapshot | undefined): MatchSnapshot {
    const { config, status, moveNumber, moves, seed, daily, helpUsed, notice } = this.match;
    const previous = before?.view.seat ?? null;
    const isMyTurn = status.toAct !== null && this.seats.includes(status.toAct);
    const viewSeat = isMyTurn ? status.toAct : (previous ?? this.seats[0] ?? null);
    const lastOwn =
      previous !== null && previous !== viewSeat ? moves.findLast(({ seat }) => seat === previous) : undefined;
    return {
      moveNumber,
      view: this.match.view(viewSeat),
      isMyTurn,
      log: this.logFor(viewSeat),
      handOverEvents: lastOwn?.events.filter(({ only }) => only === previous) ?? [],
      seed: status.toAct === null || config.players.length === 1 ? seed : null,
      daily,
      helpUsed,
      notice,
      ...status,
      ...constantFieldsOf(this.match),
    };
  }

  /**
   * Returns the game events that a seat may see. The list is cached, and each call filters only the events of new
   * moves. Earlier moves keep their identity, so that only the new ones are sent to a remote client.
   */
  private logFor(viewSeat: number | null): Log {
    const { moves } = this.match;
    const kept = this.logs.get(viewSeat);
    const earlier = kept !== undefined && moves[kept.log.length - 1] === kept.last ? kept.log : [];
    const log =
      earlier.length === moves.length ? earlier : earlier.concat(logOf(moves.slice(earlier.length), viewSeat));
    this.logs.set(viewSeat, { log, last: moves.at(-1) });
    return log;
  }
}
