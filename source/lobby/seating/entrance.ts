import { OK, type Result, refuse } from '../../core/result.ts';
import { ONLY_OWN_SEATS } from '../access/bans.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import { hasClaim, isHeldByKey, type RoomSeat } from './room-seat.ts';
import type { SeatTransfers } from './seat-transfers.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** The refusal of someone whom the host has removed. */
export const REMOVED = refuse('you were removed from that table');

/** The only way into a room, for newcomers and for those who come back. It keeps out those whom the host has removed. */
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
    private readonly transfers: SeatTransfers,
    private readonly room: SeatingRoom,
    private readonly context: { readonly clock: Clock; readonly limits: Limits },
  ) {}

  /** Whether a member's connection or key is that of someone who was removed. */
  isRemoved(member: Member): boolean {
    const { key } = member.identity;
    return this.removed.has(member) || (key !== null && this.removedKeys.includes(key));
  }

  /** Whether a member may go back into a seat. A friend who shares a removed person's key needs their own seat's code. */
  mayRejoin(member: Member, { claim }: RoomSeat): boolean {
    if (claim === null || !this.isRemoved(member)) return hasClaim(member, { claim });
    const isKeyShared = !this.removed.has(member) && isHeldByKey(claim, member.identity.key);
    return isKeyShared && member.rejoinCodes.has(claim.rejoinCode);
  }

  /** Puts a member back in a seat of theirs. */
  rejoin(member: Member, seat: RoomSeat): Result {
    if (!this.mayRejoin(member, seat)) return this.isRemoved(member) ? REMOVED : refuse('that seat is not yours');
    this.seating.rejoin(member, seat);
    return OK;
  }

  /** Lets a member in, or has them wait. A key is easily left off, so after a removal every newcomer must ask. */
  enter(member: Member, isWatching: boolean): Result {
    const { address } = member.identity;
    if (this.isRemoved(member)) return REMOVED;
    if (member.isKeptToOwnSeats) return ONLY_OWN_SEATS;
    const former = this.transfers.formerHolderOf(member);
    if (former !== undefined) this.transfers.forget(former);
    if (former !== undefined && member.settings.name === null) member.rename(former.name);
    if (this.removedKeys.length === 0) {
      this.seating.join(member, isWatching, former && `${member.name} is watching: their seat was given away.`);
      return OK;
    }
    if (this.attempts.isLockedOut(address)) return refuse('you have asked to come in too often: wait a minute');
    this.attempts.miss(address);
    this.waiting.set(member, isWatching);
    this.room.update(`${member.name} asks to come in.`);
    return OK;
  }

  /** Takes the host's answer to somebody who waits. */
  answer(host: Member, asker: Member, isYes: boolean): Result {
    const isWatching = this.waiting.get(asker) === true;
    const name = this.seating.nameOf(host);
    this.waiting.delete(asker);
    if (isYes) this.seating.join(asker, isWatching);
    else {
      asker.dismiss(`${name} did not let you in.`);
      this.room.update(`${name} said no to ${asker.name}.`);
    }
    return OK;
  }

  /** Keeps someone out from now on, by their keys and by their connections. */
  keepOut(keys: readonly (string | null)[], members: readonly Member[]): void {
    for (const member of members) {
      this.removed.add(member);
      this.waiting.delete(member);
    }
    this.removedKeys = [...new Set([...this.removedKeys, ...keys])];
  }
}
