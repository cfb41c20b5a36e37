import type { Cancel, Clock } from './clock.ts';
import type { Limits } from './limits.ts';
import { codeOf, type RoomSeat } from './room-seat.ts';

/** Times the grace period of each seat's holder whom the table is waiting for. */
export class GracePeriods {
  /** By rejoin code, since a seat's record is replaced when it is renamed or moved. */
  private readonly periods = new Map<string | null, { isOver: boolean; readonly cancel: Cancel }>();

  /** `onOver` is called with the rejoin code of a holder whose grace period has just ended. */
  constructor(
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
    private readonly onOver: (rejoinCode: string | null) => void,
  ) {}

  /** Whether the table has waited the whole grace period for a seat's holder. */
  isOver(seat: RoomSeat): boolean {
    return this.periods.get(codeOf(seat))?.isOver === true;
  }

  /** Starts or continues the periods of these seats, and forgets all others. */
  waitFor(seats: readonly RoomSeat[]): void {
    const { clock, limits } = this.context;
    const codes = seats.map(codeOf);
    for (const [code, { cancel }] of this.periods) {
      if (codes.includes(code)) continue;
      cancel();
      this.periods.delete(code);
    }
    for (const code of codes) {
      if (this.periods.has(code)) continue;
      const end = (): void => {
        period.isOver = true;
        this.onOver(code);
      };
      const period = { isOver: false, cancel: clock.after(limits.graceMs, end) };
      this.periods.set(code, period);
    }
  }
}
