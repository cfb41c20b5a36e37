import { type Log, type LogEntry, logOf, type MoveRecord } from './history.ts';
import type { Match } from './match.ts';
import { fixedPartOf, type MatchSnapshot } from './snapshot.ts';

interface KeptLog {
  readonly log: (readonly LogEntry[])[];
  readonly last: MoveRecord | undefined;
}

/** A match as the people at one keyboard see it, or with no seats as a spectator does. */
export class Viewer {
  private readonly logs = new Map<number | null, KeptLog>();
  private latest: { readonly revision: number; readonly snapshot: MatchSnapshot } | null = null;

  constructor(
    private readonly match: Match,
    readonly seats: readonly number[],
  ) {}

  /** How things stand, seen from whichever of its seats is to act or acted last. The same object until a change. */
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
      ...status,
      ...fixedPartOf(this.match),
      moveNumber,
      view: this.match.view(viewSeat),
      isMyTurn,
      log: this.logFor(viewSeat),
      handOverEvents: lastOwn?.events.filter(({ only }) => only === previous) ?? [],
      seed: status.toAct === null || config.players.length === 1 ? seed : null,
      daily,
      helpUsed,
      notice,
    };
  }

  /** Adds only the new moves, so that a long game costs no more for each move than a short one. */
  private logFor(viewSeat: number | null): Log {
    const { moves } = this.match;
    const kept = this.logs.get(viewSeat);
    const log = kept !== undefined && moves[kept.log.length - 1] === kept.last ? kept.log : [];
    for (const events of logOf(moves.slice(log.length), viewSeat)) log.push(events);
    this.logs.set(viewSeat, { log, last: moves.at(-1) });
    return log;
  }
}
