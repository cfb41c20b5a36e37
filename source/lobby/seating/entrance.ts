import { OK, type Result, refuse } from '../../core/result.ts';
import { ONLY_OWN_SEATS } from '../access/bans.ts';
import { GuessLimit } from '../access/guess-limit.ts';
import { isBrowserKey } from '../access/identity.ts';
import type { Clock } from '../clock.ts';
import type { Limits } from '../limits.ts';
import type { Member } from '../member.ts';
import { describeRequest } from '../protocol/wording/describe.ts';
import { hasClaim, isAway, isHeldByKey, type RoomSeat, rejoinCodeOf } from './room-seat.ts';
import type { SeatTransfers } from './seat-transfers.ts';
import type { Seating, SeatingRoom } from './seating.ts';

/** The refusal given to someone whom the host has removed from a room. */
export const REMOVED = refuse('you were removed from that table');

/** What a waiting member asks for. */
interface EntryRequest {
  readonly isWatching: boolean;
  /** If they claim to be an absent player, the rejoin code that identifies that player. */
  readonly claimedCode?: string | null;
}

/** Decides whether a newcomer or a returning player may enter a room. It keeps out anyone whom the host removed. */
export class Entrance {
  /** The ssh or browser key of each person who was removed from the room, or null for a person who had no key. */
  removedKeys: readonly (string | null)[] = [];
  /** The members who are waiting to be let into the room. */
  readonly waiting = new Map<Member, EntryRequest>();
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

  /**
   * Returns the seats that a member may claim: those of browsers, whose keys a new link hides. Such a seat is handed
   * over with its cards, so there are none unless the host is the room's owner, who can read the save anyway.
   */
  seatsClaimableBy(member: Member): RoomSeat[] {
    const { host, owner, setup } = this.seating;
    if (owner === null || host !== owner || !isBrowserKey(member.identity.key)) return [];
    return setup.seats.filter((seat) => isAway(seat) && isBrowserKey(seat.claim?.key));
  }

  /** Returns the seat of the absent player whom a waiting member claims to be, if any. */
  seatClaimedBy(member: Member): RoomSeat | undefined {
    const code = this.waiting.get(member)?.claimedCode;
    return code === undefined ? undefined : this.seatsClaimableBy(member).find((seat) => rejoinCodeOf(seat) === code);
  }

  /** Returns whether a member's connection, or ssh or browser key, is that of someone whom the host removed. */
  isRemoved(member: Member): boolean {
    const { key } = member.identity;
    return this.removed.has(member) || (key !== null && this.removedKeys.includes(key));
  }

  /**
   * Returns whether a member may return to a seat. Normally either the seat's ssh or browser key or the seat's secret
   * rejoin code is enough. A person whom the host removed may not return, but another player may share that person's
   * key. So a new connection with a removed person's key must have both the seat's key and the seat's rejoin code.
   */
  mayRejoin(member: Member, { claim }: RoomSeat): boolean {
    if (claim === null || !this.isRemoved(member)) return hasClaim(member, { claim });
    const isKeyShared = !this.removed.has(member) && isHeldByKey(claim, member.identity.key);
    return isKeyShared && member.rejoinCodes.has(claim.rejoinCode);
  }

  /** Puts a member back in their seat, unless they cannot prove that it is theirs or were removed from the room. */
  rejoin(member: Member, seat: RoomSeat): Result {
    if (!this.mayRejoin(member, seat)) return this.isRemoved(member) ? REMOVED : refuse('that seat is not yours');
    this.seating.rejoin(member, seat);
    return OK;
  }

  /**
   * Lets a member into the room, or makes them wait for the host's approval. Once the host has removed anyone, every
   * newcomer needs approval, because the removed person could reconnect without their ssh or browser key.
   */
  enter(member: Member, isWatching: boolean): Result {
    const { address } = member.identity;
    if (this.isRemoved(member)) return REMOVED;
    if (member.isKeptToOwnSeats) return ONLY_OWN_SEATS;
    const { roomMembers } = this.context.limits;
    if (this.seating.members.size + this.waiting.size >= roomMembers)
      return refuse(`that table already has its limit of ${roomMembers} people`);
    const former = this.transfers.formerHolderOf(member);
    if (former !== undefined) this.transfers.forget(former);
    if (former !== undefined && member.settings.name === null) member.rename(former.name);
    if (this.removedKeys.length === 0) {
      this.seating.join(member, isWatching, former && `${member.name} is watching: their seat was given away.`);
      return OK;
    }
    if (this.attempts.isLockedOut(address)) return refuse('you have asked to come in too often: wait a minute');
    this.attempts.countWrongGuess(address);
    return this.wait(member, { isWatching });
  }

  /** Makes a member who claims to be an absent player wait for the host, who alone can confirm that. */
  claim(member: Member, name: string): Result {
    if (this.isRemoved(member)) return REMOVED;
    const seat = this.seatsClaimableBy(member).find((one) => one.name === name);
    if (seat === undefined) return refuse('that seat is not waiting for anyone');
    if ([...this.waiting.keys()].some((other) => this.seatClaimedBy(other) === seat))
      return refuse('someone is already asking for that seat');
    if (!member.allowance.chat.spend()) return refuse('too many requests: wait a moment');
    member.rename(seat.name);
    return this.wait(member, { isWatching: false, claimedCode: rejoinCodeOf(seat) });
  }

  /** Turns away anyone who claims a seat that can no longer be claimed, as when its player has come back. */
  dismissStaleClaims(): void {
    for (const [member, { claimedCode }] of this.waiting) {
      if (claimedCode === undefined || this.seatClaimedBy(member) !== undefined) continue;
      this.waiting.delete(member);
      member.dismiss('That seat is no longer waiting for anyone.');
    }
  }

  /** Applies the host's yes or no to a member who is waiting to enter the room. */
  answer(host: Member, asker: Member, isYes: boolean): Result {
    const isWatching = this.waiting.get(asker)?.isWatching === true;
    const name = this.seating.nameOf(host);
    const claimed = this.seatClaimedBy(asker);
    this.waiting.delete(asker);
    if (isYes && claimed !== undefined) this.seating.rejoinWithNewKey(asker, claimed);
    else if (isYes) this.seating.join(asker, isWatching);
    else {
      asker.dismiss(`${name} did not let you in.`);
      this.room.update(`${name} said no to ${asker.name}.`);
    }
    return OK;
  }

  /** Bars a person from the room, by their ssh or browser keys and by their current connections. */
  keepOut(keys: readonly (string | null)[], members: readonly Member[]): void {
    for (const member of members) {
      this.removed.add(member);
      this.waiting.delete(member);
    }
    this.removedKeys = [...new Set([...this.removedKeys, ...keys])];
  }

  private wait(member: Member, request: EntryRequest): Result {
    const isReturning = request.claimedCode !== undefined;
    this.waiting.set(member, request);
    member.lastRoomId = this.room.id;
    this.room.update(`${describeRequest({ name: member.name, seatName: null, isReturning })}.`);
    return OK;
  }
}
