import { OK, type Result, refuse } from '../../core/result.ts';
import { isSameName } from '../../match/players.ts';
import type { Member } from '../member.ts';
import { describeRequest } from '../protocol/wording/describe.ts';
import type { SeatTransfers } from './seat-transfers.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** The pending requests in which spectators ask the host for a particular seat. */
export class SeatRequests {
  /** Maps each spectator who has asked to take over a seat to the name of the player or bot who is in that seat. */
  readonly all = new Map<Member, string>();

  constructor(
    private readonly seating: Seating,
    private readonly transfers: SeatTransfers,
    private readonly room: SeatingRoom,
  ) {}

  /**
   * Records that a spectator wants to take over a seat, replacing that spectator's earlier request. If the room has a
   * game, the spectator also joins the waiting list for a seat in the next game.
   */
  ask(member: Member, seatName: string): Result {
    if (this.seating.seatOf(member) !== undefined) return refuse('you have a seat');
    if (this.seating.awaySeatsOf(member).some(({ name }) => isSameName(name, seatName)))
      return this.seating.sitDown(member);
    const seat = this.transfers.findGivable(seatName, member);
    if (!seat.ok) return seat;
    if (!member.allowance.chat.spend()) return refuse('too many requests: wait a moment');
    this.all.set(member, seat.value.name);
    if (this.room.session !== null) this.seating.latecomers.add(member);
    this.room.update(`${describeRequest({ name: member.name, seatName: seat.value.name, isReturning: false })}.`);
    return OK;
  }

  /** Applies the host's yes or no to a spectator's request for a seat. */
  answer(host: Member, askerId: number, isYes: boolean): Result {
    const [asker, seatName] = [...this.all].find(([{ id }]) => id === askerId) ?? [];
    if (asker === undefined || seatName === undefined) return refuse('that request no longer stands');
    if (isYes) return this.transfers.give(asker, seatName);
    this.all.delete(asker);
    this.room.update(`${this.seating.nameOf(host)} said no to ${asker.name}.`);
    return OK;
  }

  /**
   * Removes spectators' requests for seats that can no longer be granted. That happens when the spectator has left or
   * already has a seat, or when the requested seat is no longer available.
   */
  update(): void {
    for (const [member, seatName] of this.all)
      if (!this.seating.members.has(member) || !this.transfers.findGivable(seatName, member).ok)
        this.all.delete(member);
  }
}
