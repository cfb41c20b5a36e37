import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import { GracePeriods } from './grace-periods.ts';
import { codeOf, type RoomSeat } from './room-seat.ts';

/** What the host's role needs to know of a room's seats. */
export interface HostCandidates {
  readonly setup: { readonly seats: readonly RoomSeat[] };
  readonly owner: Member | null;
  isResponsive(seat: RoomSeat): boolean;
}

/** Which seat's holder is the host of a shared room. The role stays with one who is away or idle for the grace period. */
export class HostRole {
  private rejoinCode: string | null = null;
  private readonly grace: GracePeriods;

  /** `onOverdue` is called when the host's grace period has ended. */
  constructor(
    private readonly seating: HostCandidates,
    context: { readonly clock: Clock; readonly limits: Limits },
    onOverdue: () => void,
  ) {
    this.grace = new GracePeriods(context, onOverdue);
  }

  /** The host's seat, unless nobody is the host. */
  get seat(): RoomSeat | undefined {
    return this.seating.setup.seats.find(({ claim }) => claim?.rejoinCode === this.rejoinCode);
  }

  /** Makes a seat's holder the host, or nobody. */
  assign(seat: RoomSeat | undefined): void {
    this.rejoinCode = codeOf(seat);
  }

  /** Passes the role on if that is due, and returns the seat of whoever took it over from another. */
  update(): RoomSeat | undefined {
    const { seating } = this;
    const hadHost = this.rejoinCode !== null;
    const successor = this.successor();
    if (successor !== undefined) this.assign(successor);
    const { seat } = this;
    const isAwaited = seat !== undefined && !seating.isResponsive(seat) && !seat.member?.isAtKeyboard;
    const isAnyoneWaiting = seating.setup.seats.some(({ member }) => member !== null && member !== seat?.member);
    this.grace.waitFor(isAwaited ? [seat] : [], isAnyoneWaiting);
    return hadHost ? successor : undefined;
  }

  /** Stops timing the host's absence. */
  stop(): void {
    this.grace.clear();
  }

  /** A program cannot do what a host must, so it has the role only until a person is there. */
  private successor(): RoomSeat | undefined {
    const { seat, seating } = this;
    const present = seating.setup.seats.filter(({ member }) => member !== null);
    const able =
      present.find(({ member }) => member === seating.owner) ?? present.find((one) => seating.isResponsive(one));
    if (seat === undefined) return able ?? present[0];
    const isOverdue = this.grace.isOver(seat) && !seating.isResponsive(seat);
    if (seat.member?.identity.isProgram) return able;
    return isOverdue ? (able ?? present.find(({ member }) => member?.identity.isProgram)) : undefined;
  }
}
