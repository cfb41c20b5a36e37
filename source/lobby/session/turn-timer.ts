import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

/**
 * Gives each person one budget of time for a turn, whoever's turn it is. As on a chess clock, it runs only while the game
 * waits for them, and no move renews it. Once it is spent they are late until the next turn.
 */
export class TurnTimer {
  /** When the person to act runs out of time. */
  deadline: number | null = null;
  private readonly timer = new Timer(this.clock);
  private readonly spentMs = new Map<number, number>();
  private readonly lateSeats = new Set<number>();
  private running: { readonly seat: number; readonly since: number } | null = null;
  private budgetMs = 0;
  /** Whether a change of the budget has already given time back in this turn. */
  private wasRenewed = false;
  private lastView = this.match.view(null);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly onTimeUp: (seat: number) => void,
  ) {}

  /** Whether the game waits for a seat that has no time left. */
  isLate(seat: number): boolean {
    return this.lateSeats.has(seat) && this.match.status.toAct === seat;
  }

  /** Takes away what time a seat has left in this turn. */
  expire(seat: number): void {
    this.lateSeats.add(seat);
  }

  /** Counts the time since the last call, and from now on that of a seat, if any. A budget of 0 is no limit. */
  update(seat: number | null, budgetMs: number): void {
    const { match, spentMs, running } = this;
    const now = this.clock.now();
    const view = match.view(null);
    if (running !== null)
      spentMs.set(running.seat, (spentMs.get(running.seat) ?? 0) + Math.max(0, now - running.since));
    const isNewTurn = match.game.multiplayer?.isNewTurn(this.lastView, view) ?? true;
    if (isNewTurn) this.lateSeats.clear();
    // A new budget counts from now, but only once in a turn, or the host could keep renewing their own time.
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
