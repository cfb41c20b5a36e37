import type { Match } from '../../match/match.ts';
import { type Clock, Timer } from '../clock.ts';

const MINUTE_MS = 60_000;

/** Counts a match's playing time, and makes the `time-up` move when the game's time limit is reached. */
export class GameTimer {
  private readonly timer = new Timer(this.clock);
  private runningSince: number | null = null;

  /** The `onMinute` callback is called each time the number of minutes left in the game decreases. */
  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
    private readonly onMinute: () => void,
  ) {}

  /** The minutes left until the game's time limit, rounded up, or null if there is no limit. */
  get minutesLeft(): number | null {
    const { msLeft } = this;
    return msLeft === null ? null : Math.ceil(msLeft / MINUTE_MS);
  }

  /** Adds the time since the last update to the match's playing time, and keeps counting if the game is running. */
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
