import { type Clock, Stopwatch, Timer } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { type RoomSeat, rejoinCodeOf } from './room-seat.ts';

interface Period {
  isOver: boolean;
  readonly waited: Stopwatch;
  readonly timer: Timer;
}

/** The timers that give each absent player a grace period in which to return to their seat. */
export class GracePeriods {
  /**
   * For each absent player, the timer that measures how long they have left to return. The map's key is the player's
   * rejoin code, because the code stays the same when a seat is renamed or moved, while the seat object may not.
   */
  private readonly periods = new Map<string | null, Period>();

  /**
   * `onOver` is called when an absent player has run out of time to return. Its argument identifies the player by their
   * rejoin code, which is the secret code that lets a player back into their seat.
   */
  constructor(
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
    private readonly onOver: (rejoinCode: string | null) => void,
  ) {}

  /** Returns whether the grace period of a seat's absent player has run out. */
  isOver(seat: RoomSeat): boolean {
    return this.periods.get(rejoinCodeOf(seat))?.isOver === true;
  }

  /** Tracks the grace periods of the given seats and forgets all others. Timers run only while `isCounting` is set. */
  waitFor(seats: readonly RoomSeat[], isCounting: boolean): void {
    const { clock, limits } = this.context;
    const codes = seats.map(rejoinCodeOf);
    for (const [code, { timer }] of this.periods) {
      timer.stop();
      if (!codes.includes(code)) this.periods.delete(code);
    }
    for (const code of codes) {
      const period = this.periods.get(code) ?? { isOver: false, waited: new Stopwatch(clock), timer: new Timer(clock) };
      this.periods.set(code, period);
      period.waited.setRunning(isCounting);
      if (!isCounting || period.isOver) continue;
      period.timer.start(Math.max(0, limits.graceMs - period.waited.elapsedMs), () => {
        period.isOver = true;
        this.onOver(code);
      });
    }
  }

  /** Stops waiting for all absent players to return: cancels their timers, and forgets how long they have been away. */
  clear(): void {
    this.waitFor([], false);
  }
}
