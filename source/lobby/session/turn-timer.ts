import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

/**
 * Gives each person a time budget for each turn, including other players' turns, in which they may have to bid. As on a
 * chess clock, time runs only while the game waits for that person, and moves do not renew it. A person who runs out
 * gets no more until the next turn.
 */
export class TurnTimer {
  /** The timestamp at which the current player runs out of time, or null if the turn timer is not running. */
  deadline: number | null = null;
  private readonly timer = new Timer(this.clock);
  private readonly spentMs = new Map<number, number>();
  private readonly lateSeats = new Set<number>();
  private running: { readonly seat: number; readonly since: number } | null = null;
  private budgetMs = 0;
  /** Whether a change of the time limit has already reset the players' clocks during this turn. */
  private wasRenewed = false;
  private lastView = this.match.view(null);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly onTimeUp: (seat: number) => void,
  ) {}

  /** Returns whether the game is waiting for a seat that has run out of time. */
  isLate(seat: number): boolean {
    return this.lateSeats.has(seat) && this.match.status.toAct === seat;
  }

  /** Marks a seat as out of time for the rest of the current turn. */
  expire(seat: number): void {
    this.lateSeats.add(seat);
  }

  /** Deducts elapsed time from the player who was being timed, and starts timing `seat`. A budget of 0 is no limit. */
  update(seat: number | null, budgetMs: number): void {
    const { match, spentMs, running } = this;
    const now = this.clock.now();
    const view = match.view(null);
    if (running !== null)
      spentMs.set(running.seat, (spentMs.get(running.seat) ?? 0) + Math.max(0, now - running.since));
    const isNewTurn = match.game.multiplayer?.isNewTurn(this.lastView, view) ?? true;
    if (isNewTurn) this.lateSeats.clear();
    // A new turn time limit resets players' clocks at most once a turn, or the host could keep renewing their own time.
    const isRenewed = budgetMs !== this.budgetMs && !this.wasRenewed;
    if (isNewTurn || isRenewed) spentMs.clear();
    this.wasRenewed = !isNewTurn && (this.wasRenewed || (isRenewed && running !== null));
    this.lastView = view;
    this.budgetMs = budgetMs;
    this.running = null;
    this.deadline = null;
    this.timer.stop();
    if (seat === null || budgetMs === 0 || this.lateSeats.has(seat)) return;
    const leftMs = Math.max(0, budgetMs - (spentMs.get(seat) ?? 0));
    this.running = { seat, since: now };
    this.deadline = now + leftMs;
    this.timer.start(leftMs, () => this.onTimeUp(seat));
  }
}
