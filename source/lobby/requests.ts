import { OK, type Result, refuse } from '../core/result.ts';
import { isSameName } from '../match/players.ts';
import type { Clock } from './clock.ts';
import type { Limits } from './limits.ts';
import type { Member } from './member.ts';
import { RateLimit } from './rate-limit.ts';
import { isAway } from './room-seat.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** A spectator's request for the seat of some name, or with null somebody's request to be let in. */
export interface Request {
  readonly member: Member;
  readonly seatName: string | null;
  readonly isWatching: boolean;
  /** The players who have said yes. */
  readonly agreed: Set<Member>;
}

/** What people ask of a room that a name alone cannot give them: a seat, or once somebody has been removed, the way in. */
export class Requests {
  all: Request[] = [];
  /** The key of each person who has been removed, or null for one who had none. */
  removedKeys: readonly (string | null)[] = [];
  private readonly removed = new WeakSet<Member>();
  private readonly entries = new RateLimit(
    this.context.clock,
    this.context.limits.entryBurst,
    this.context.limits.entriesPerSecond,
  );

  constructor(
    private readonly seating: Seating,
    private readonly room: SeatingRoom,
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** Those who are waiting to be let in. */
  get waiting(): Member[] {
    return this.all.flatMap(({ member, seatName }) => (seatName === null ? [member] : []));
  }

  /** Lets a member in, or has them wait. A key is easily left at home, so after a removal every newcomer must ask. */
  enter(member: Member, isWatching: boolean): Result {
    const { key } = member.identity;
    if (this.removed.has(member) || (key !== null && this.removedKeys.includes(key)))
      return refuse('you were removed from that table');
    if (this.removedKeys.length === 0) return this.letIn(member, isWatching);
    if (!this.entries.spend(1)) return refuse('too many have asked to come to that table: wait a minute');
    this.all.push({ member, seatName: null, isWatching, agreed: new Set() });
    this.room.update(`${member.name} asks to come in.`);
    return OK;
  }

  /** Keeps someone out from now on, by their key and their connection as far as there are any. */
  keepOut(key: string | null, member: Member | null): void {
    if (member !== null) this.removed.add(member);
    this.removedKeys = [...new Set([...this.removedKeys, key])];
  }

  /** Has a spectator ask for a seat, in place of any that they asked for before. */
  askForSeat(member: Member, seatName: string): Result {
    const seat = this.seating.setup.seatNamed(seatName);
    if (this.seating.seatOf(member) !== undefined) return refuse('you have a seat');
    const givable = seat.ok ? this.seating.checkGivable(seat.value) : seat;
    if (!seat.ok || !givable.ok) return givable;
    if (!member.chatLimit.spend(1)) return refuse('too many requests: wait a moment');
    this.forget(member);
    this.all.push({ member, seatName: seat.value.name, isWatching: false, agreed: new Set() });
    this.room.update(`${this.seating.nameOf(member)} asks for the seat of ${seat.value.name}.`);
    return OK;
  }

  /** Whether a member's answer to a request counts, and has yet to be given. */
  canAnswer(member: Member, request: Request): boolean {
    return member === this.seating.host || (this.votersOn(request).includes(member) && !request.agreed.has(member));
  }

  /** Takes an answer. The host's settles it. So does a no from any other player, or a yes from them all. */
  answer(member: Member, askerId: number, isYes: boolean): Result {
    const request = this.all.find((one) => one.member.id === askerId);
    if (request === undefined) return refuse('that request no longer stands');
    if (!this.canAnswer(member, request)) return refuse('that is for the host to answer');
    const { member: asker, seatName, agreed } = request;
    const [name, askerName] = [this.seating.nameOf(member), asker.name];
    agreed.add(member);
    if (isYes && member !== this.seating.host && !this.votersOn(request).every((voter) => agreed.has(voter))) {
      this.room.update(`${name} would let ${askerName} have the seat.`);
      return OK;
    }
    this.forget(asker);
    if (!isYes) {
      if (seatName === null) asker.sendToLobby(`${name} did not let you in.`);
      this.room.update(`${name} said no to ${askerName}.`);
      return OK;
    }
    if (seatName === null) return this.letIn(asker, request.isWatching);
    const seat = this.seating.setup.seatNamed(seatName);
    return seat.ok ? this.seating.giveSeat(asker, seat.value) : seat;
  }

  /** Drops a member's request. */
  forget(member: Member): void {
    this.all = this.all.filter((request) => request.member !== member);
  }

  /** Drops the requests for seats whose asker has gone or sat down, or whose seat can no longer be given. */
  update(): void {
    const { seating } = this;
    this.all = this.all.filter(({ member, seatName }) => {
      if (seatName === null) return true;
      const seat = seating.setup.seatNamed(seatName);
      return seat.ok && seating.checkGivable(seat.value).ok && seating.spectators.includes(member);
    });
  }

  /** Someone who comes under the name of a player who dropped without a key is most likely that player, and asks. */
  private letIn(member: Member, isWatching: boolean): Result {
    const own = this.seating.setup.seats.find(
      (seat) => !isWatching && isAway(seat) && seat.claim?.key === null && isSameName(seat.name, member.name),
    );
    this.seating.join(member, isWatching || own !== undefined);
    if (own !== undefined) this.askForSeat(member, own.name);
    return OK;
  }

  /** The players besides the host who have a say. They have one only on the seat of a person who is away. */
  private votersOn({ seatName }: Request): Member[] {
    const { seats } = this.seating.setup;
    if (!seats.some((seat) => seat.name === seatName && isAway(seat))) return [];
    const able = seats.flatMap((seat) => (this.seating.canHost(seat) ? (seat.member ?? []) : []));
    return able.filter((member) => member !== this.seating.host);
  }
}
