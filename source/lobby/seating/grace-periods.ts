import { type Clock, Stopwatch, Timer } from '../clock.ts';
import type { Limits } from '../limits.ts';
import { codeOf, type RoomSeat } from './room-seat.ts';

interface Period {
  isOver: boolean;
  readonly waited: Stopwatch;
  readonly timer: Timer;
}

/** Times the grace period of each seat's holder whom the table is waiting for. */
export class GracePeriods {
  /** By rejoin code, since a seat's record is replaced when it is renamed or moved. */
  private readonly periods = new Map<string | null, Period>();

  /** `onOver` is called with the rejoin code of a holder whose grace period has just ended. */
  constructor(
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
    private readonly onOver: (rejoinCode: string | null) => void,
  ) {}

  /** Whether the table has waited the whole grace period for a seat's holder. */
  isOver(seat: RoomSeat): boolean {
    return this.periods.get(codeOf(seat))?.isOver === true;
  }

  /** Keeps the periods of these seats, and forgets all others. Unless `isCounting`, their time stands still. */
  waitFor(seats: readonly RoomSeat[], isCounting: boolean): void {
    const { clock, limits } = this.context;
    const codes = seats.map(codeOf);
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

  /** Forgets every period. */
  clear(): void {
    this.waitFor([], false);
  }
}
