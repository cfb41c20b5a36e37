import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

const MINUTE_MS = 60_000;

/** Counts the time for which a match is in play, and calls time if its rules set a limit. */
export class GameTimer {
  private readonly timer = new Timer(this.clock);
  private runningSince: number | null = null;

  /** `onMinute` is called whenever a minute fewer is left. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly onMinute: () => void,
  ) {}

  /** The minutes that are left, rounded up, or null if no time is to be called. */
  get minutesLeft(): number | null {
    const { msLeft } = this;
    return msLeft === null ? null : Math.ceil(msLeft / MINUTE_MS);
  }

  /** Adds the time since the last call, and from now on counts only if the game is running. */
  update(isRunning: boolean): void {
    const now = this.clock.now();
    this.match.playedMs += Math.max(0, Math.round(now - (this.runningSince ?? now)));
    this.runningSince = isRunning ? now : null;
    this.timer.stop();
    const { msLeft } = this;
    if (!isRunning || msLeft === null) return;
    this.timer.start(msLeft && (msLeft % MINUTE_MS || MINUTE_MS), () => {
      this.update(true);
      if (this.msLeft === 0) this.match.submitRoomMove('time-up');
      else this.onMinute();
    });
  }

  private get msLeft(): number | null {
    const { match } = this;
    const minutes = match.game.multiplayer?.timeLimit(match.view(null)) ?? null;
    return minutes === null ? null : Math.max(0, minutes * MINUTE_MS - match.playedMs);
  }
}
