import type { PlayerConfig, Status } from '../core/game.ts';
import type { AnyGame, AnyView } from '../games/catalog.ts';
import { type Log, type LogEntry, logOf, type MatchSetup, type MoveRecord } from './history.ts';
import type { HelpUsed, Match } from './match.ts';

/** All that a front end may know of a match at one moment. */
export interface Snapshot extends Status {
  readonly game: AnyGame;
  readonly players: readonly PlayerConfig[];
  readonly goal: string;
  /** How many moves have been made. */
  readonly number: number;
  readonly view: AnyView;
  /** Whether the view's seat is the one to act. */
  readonly isMyTurn: boolean;
  /** Everything that the view's seat has been told. It grows in place, so read it before the next snapshot. */
  readonly log: Log;
  /** When the view has just passed to another seat: what the one before learnt in private from its own last move. */
  readonly handOverEvents: readonly LogEntry[];
  /** Null while it would give away cards or dice that others must not know. */
  readonly seed: string | null;
  readonly daily: string | null;
  readonly marks: HelpUsed;
  readonly notice: string | null;
}

/** The part of a snapshot that stays the same all through a game. */
export function headlineOf({ game, config }: MatchSetup): Pick<Snapshot, 'game' | 'players' | 'goal'> {
  return { game, players: config.players, goal: game.goal(config.options) };
}

interface KeptLog {
  readonly log: (readonly LogEntry[])[];
  readonly last: MoveRecord | undefined;
}

/** A front end's place at a match: the seats of the people at one keyboard, or none for a spectator. */
export class Seat {
  readonly seats: readonly number[];
  private readonly match: Match;
  private readonly logs = new Map<number | null, KeptLog>();
  private latest: { readonly revision: number; readonly snapshot: Snapshot } | null = null;

  constructor(match: Match, seats: readonly number[]) {
    this.match = match;
    this.seats = seats;
  }

  /** Calls a listener after each change, until the returned function is called. */
  readonly subscribe = (listener: () => void): (() => void) => this.match.changed.subscribe(listener);

  /** How things stand, seen from whichever of its seats is to act or acted last. The same object until a change. */
  readonly snapshot = (): Snapshot => {
    const { revision } = this.match;
    if (this.latest?.revision !== revision) this.latest = { revision, snapshot: this.look(this.latest?.snapshot) };
    return this.latest.snapshot;
  };

  /** Makes a move in answer to a snapshot's `number`. Returns the message if it is refused, or null. */
  submit(move: string, number: number): string | null {
    const { seat } = this.snapshot().view;
    const reason = seat === null ? 'you are only watching' : this.match.submit(seat, number, move);
    return reason === null ? null : `Invalid move: ${reason}.`;
  }

  private look(before: Snapshot | undefined): Snapshot {
    const { config, status, number, moves, seed, daily, marks, notice } = this.match;
    const previous = before?.view.seat ?? null;
    const isMyTurn = status.toAct !== null && this.seats.includes(status.toAct);
    const viewer = isMyTurn ? status.toAct : (previous ?? this.seats[0] ?? null);
    const lastOwn =
      previous !== null && previous !== viewer ? moves.findLast(({ seat }) => seat === previous) : undefined;
    return {
      ...status,
      ...headlineOf(this.match),
      number,
      view: this.match.view(viewer),
      isMyTurn,
      log: this.logFor(viewer),
      handOverEvents: lastOwn?.events.filter(({ only }) => only === previous) ?? [],
      seed: status.toAct === null || config.players.length === 1 ? seed : null,
      daily,
      marks,
      notice,
    };
  }

  /** Adds only the new moves, so that a long game costs no more for each move than a short one. */
  private logFor(viewer: number | null): Log {
    const { moves } = this.match;
    const kept = this.logs.get(viewer);
    const log = kept !== undefined && moves[kept.log.length - 1] === kept.last ? kept.log : [];
    for (const events of logOf(moves.slice(log.length), viewer)) log.push(events);
    this.logs.set(viewer, { log, last: moves.at(-1) });
    return log;
  }
}
