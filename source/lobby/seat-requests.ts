import { OK, type Result, refuse } from '../core/result.ts';
import { describeRequest } from './describe.ts';
import type { Member } from './member.ts';
import { isAway } from './room-seat.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** One player alone could give a seat, and its cards, to a second connection of their own. */
const MIN_VOTERS = 2;

/** A spectator's request for the seat of some name. */
export interface SeatRequest {
  readonly member: Member;
  readonly seatName: string;
  /** The players who have said yes. */
  readonly agreed: Set<Member>;
}

/** The seats that spectators have asked for. A name alone gives nobody a seat: the host or the table must agree. */
export class SeatRequests {
  all: SeatRequest[] = [];

  constructor(
    private readonly seating: Seating,
    private readonly room: SeatingRoom,
  ) {}

  /** Has a spectator ask for a seat, in place of any that they asked for before. */
  ask(member: Member, seatName: string): Result {
    const { seating } = this;
    const seat = seating.setup.seatNamed(seatName);
    if (seating.seatOf(member) !== undefined) return refuse('you have a seat');
    const givable = seat.ok ? seating.checkGivable(seat.value) : seat;
    if (!seat.ok || !givable.ok) return givable;
    if (!member.chatLimit.spend(1)) return refuse('too many requests: wait a moment');
    const others = this.all.filter((request) => request.member !== member);
    this.all = [...others, { member, seatName: seat.value.name, agreed: new Set() }];
    this.room.update(`${describeRequest({ name: member.name, seatName: seat.value.name })}.`);
    return OK;
  }

  /** Whether a member's answer to a request counts, and has yet to be given. */
  canAnswer(member: Member, request: SeatRequest): boolean {
    return member === this.seating.host || (this.votersOn(request).includes(member) && !request.agreed.has(member));
  }

  /** Takes an answer. The host's settles it. So does a no from any other voter, or a yes from them all. */
  answer(member: Member, askerId: number, isYes: boolean): Result {
    const { seating } = this;
    const request = this.all.find((one) => one.member.id === askerId);
    if (request === undefined) return refuse('that request no longer stands');
    if (!this.canAnswer(member, request)) return refuse('that is for the host to answer');
    const { member: asker, seatName, agreed } = request;
    if (isYes) agreed.add(member);
    else this.all = this.all.filter((other) => other !== request);
    if (isYes && (member === seating.host || this.votersOn(request).every((voter) => agreed.has(voter)))) {
      const seat = seating.setup.seatNamed(seatName);
      return seat.ok ? seating.giveSeat(asker, seat.value) : seat;
    }
    const words = isYes ? `would let ${asker.name} have the seat` : `said no to ${asker.name}`;
    this.room.update(`${seating.nameOf(member)} ${words}.`);
    return OK;
  }

  /** Drops the requests whose asker has gone or sat down, or whose seat can no longer be given. */
  update(): void {
    const { seating } = this;
    this.all = this.all.filter(({ member, seatName }) => {
      const seat = seating.setup.seatNamed(seatName);
      return seat.ok && seating.checkGivable(seat.value).ok && seating.spectators.includes(member);
    });
  }

  /** The players besides the host who have a say. They have one only on the seat of someone who dropped without a key. */
  private votersOn({ seatName }: SeatRequest): Member[] {
    const { seating } = this;
    const { seats } = seating.setup;
    const players = new Set(seats.flatMap((seat) => (seating.isResponsive(seat) ? (seat.member ?? []) : [])));
    const voters = [...players].filter((member) => member !== seating.host);
    const isOpenToVote = seats.some((seat) => seat.name === seatName && isAway(seat) && seat.claim?.key === null);
    return isOpenToVote && voters.length >= MIN_VOTERS ? voters : [];
  }
}
