import type { Match } from '../match/match.ts';
import { type Clock, Timer } from './clock.ts';

/** Gives each move of a person a limited time. Once that runs out, their seat is late until someone else is to act. */
export class TurnTimer {
  /** When the person to act runs out of time. */
  deadline: number | null = null;
  lateSeat: number | null = null;
  private readonly timer = new Timer(this.clock);

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly onTimeUp: (seat: number) => void,
  ) {}

  /** Starts timing the next move, or with 0 stops. */
  restart(ms: number): void {
    const { status, moves, config } = this.match;
    const { toAct } = status;
    if (toAct !== this.lateSeat || moves.at(-1)?.seat !== this.lateSeat) this.lateSeat = null;
    this.timer.stop();
    this.deadline = null;
    if (ms === 0 || toAct === null || this.lateSeat !== null || config.players[toAct]?.bot !== null) return;
    this.deadline = this.clock.now() + ms;
    this.timer.start(ms, () => {
      this.lateSeat = toAct;
      this.deadline = null;
      this.onTimeUp(toAct);
    });
  }
}
