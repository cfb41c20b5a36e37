import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import { GracePeriods } from './grace-periods.ts';
import { type RoomSeat, rejoinCodeOf } from './room-seat.ts';

/** The facts about a room's seats that are needed to choose its host. */
export interface HostCandidates {
  readonly setup: { readonly seats: readonly RoomSeat[] };
  readonly owner: Member | null;
  isResponsive(seat: RoomSeat): boolean;
}

/** Tracks which player is the host of a shared room. A host who is away or idle keeps the role for a grace period. */
export class HostRole {
  private rejoinCode: string | null = null;
  private readonly grace: GracePeriods;

  /** The `onOverdue` callback is called when an absent or idle host's grace period ends. */
  constructor(
    private readonly seating: HostCandidates,
    context: { readonly clock: Clock; readonly limits: Limits },
    onOverdue: () => void,
  ) {
    this.grace = new GracePeriods(context, onOverdue);
  }

  /** The host's seat, or undefined if the room has no host. */
  get seat(): RoomSeat | undefined {
    return this.seating.setup.seats.find(({ claim }) => claim?.rejoinCode === this.rejoinCode);
  }

  /** Makes a seat's holder the host, or leaves the room without a host if the seat is undefined. */
  assign(seat: RoomSeat | undefined): void {
    this.rejoinCode = rejoinCodeOf(seat);
  }

  /**
   * Gives the room a new host if it needs one, for example because the host has been away for too long. Returns the new
   * host's seat, so that the change can be announced. Returns undefined if nothing changed or this is the first host.
   */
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

  /**
   * Returns the seat of the player who should take over as the room's host, or undefined for no change. A new host is
   * needed if the room has none, or if the host has been away or idle for too long. If the host is a program that plays
   * over JSON lines, a person takes over as soon as one is available.
   */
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
