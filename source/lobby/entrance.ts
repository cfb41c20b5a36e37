import { OK, type Result, refuse } from '../core/result.ts';
import type { Clock } from './clock.ts';
import { GuessLimit } from './guess-limit.ts';
import type { Limits } from './limits.ts';
import type { Member } from './member.ts';
import type { RoomSeat } from './room-seat.ts';
import type { SeatRequests } from './seat-requests.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** Lets newcomers into a room, and keeps out those whom the host has removed. */
export class Entrance {
  /** The key of each person who has been removed, or null for one who had none. */
  removedKeys: readonly (string | null)[] = [];
  /** Those who wait to be let in, and whether each wants only to watch. */
  readonly waiting = new Map<Member, boolean>();
  private readonly removed = new WeakSet<Member>();
  private readonly attempts = new GuessLimit(this.context.clock, {
    guesses: this.context.limits.entries,
    lockoutMs: this.context.limits.entriesMs,
  });

  constructor(
    private readonly seating: Seating,
    private readonly room: SeatingRoom & { readonly seatRequests: SeatRequests },
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** Lets a member in, or has them wait. A key is easily left off, so after a removal every newcomer must ask. */
  enter(member: Member, isWatching: boolean): Result {
    const { key, address } = member.identity;
    if (this.removed.has(member) || (key !== null && this.removedKeys.includes(key)))
      return refuse('you were removed from that table');
    if (this.removedKeys.length === 0) return this.letIn(member, isWatching);
    if (this.attempts.isLockedOut(address)) return refuse('you have asked to come in too often: wait a minute');
    this.attempts.miss(address);
    this.waiting.set(member, isWatching);
    this.room.update(`${member.name} asks to come in.`);
    return OK;
  }

  /** Takes a member's answer to somebody who waits. Only the host's counts, and it is also for any seat that is asked for. */
  answer(member: Member, asker: Member, isYes: boolean): Result {
    if (member !== this.seating.host) return refuse('that is for the host to answer');
    const isWatching = this.waiting.get(asker) === true;
    const name = this.seating.nameOf(member);
    const own = this.seatAskedBy(asker);
    this.waiting.delete(asker);
    if (isYes && own !== undefined) return this.seating.giveSeat(asker, own);
    if (isYes) return this.letIn(asker, isWatching);
    asker.dismiss(`${name} did not let you in.`);
    this.room.update(`${name} said no to ${asker.name}.`);
    return OK;
  }

  /** The seat that somebody who waits would have back, if any. */
  seatAskedBy(asker: Member): RoomSeat | undefined {
    return this.waiting.get(asker) ? undefined : this.seating.likelySeatOf(asker);
  }

  /** Keeps someone out from now on, by their key if they have one, and by their connections. */
  keepOut(key: string | null, members: readonly Member[]): void {
    for (const member of members) {
      this.removed.add(member);
      this.waiting.delete(member);
    }
    this.removedKeys = [...new Set([...this.removedKeys, key])];
  }

  private letIn(member: Member, isWatching: boolean): Result {
    const own = isWatching ? undefined : this.seating.likelySeatOf(member);
    this.seating.join(member, isWatching);
    if (own !== undefined) this.room.seatRequests.ask(member, own.name);
    return OK;
  }
}
