import type { PlayerConfig } from '../core/game.ts';
import { cleanText } from '../core/text.ts';
import { MAX_NAME_LENGTH } from '../match/players.ts';
import { newCode } from '../match/seeds.ts';
import type { Cancel } from './clock.ts';
import type { Member } from './member.ts';

const REJOIN_CODE_LENGTH = 10;

/** What lets a person back into a seat. The user name only tells apart two seats that have the same key. */
export interface Claim {
  readonly user: string;
  readonly key: string | null;
  /** The key that was last in the seat, as when its person has moved from ssh to a phone. */
  readonly lastKey?: string | null;
  readonly rejoinCode: string;
}

/** One seat of a room. */
export interface RoomSeat extends PlayerConfig {
  /** Null for a bot, and for a person who has left for good. */
  claim: Claim | null;
  /** Null while its person is away. */
  member: Member | null;
  /** The network address that its person last had, for a ban. It is not stored. */
  lastAddress?: string | null;
  /** Set from when its person is away and others are waiting. */
  cancelGrace?: Cancel;
  /** Whether the grace period has run out, so that a bot plays it. */
  isCovered?: boolean;
}

/** A new seat: a bot's, or a person's that a member holds. */
export function newSeat({ name, bot, piece }: PlayerConfig, member: Member): RoomSeat {
  if (bot !== null) return { name, bot, claim: null, member: null };
  const { user, key } = member.identity;
  const claim = { user: cleanText(user.slice(0, MAX_NAME_LENGTH)), key, rejoinCode: newCode(REJOIN_CODE_LENGTH) };
  member.rejoinCodes.add(claim.rejoinCode);
  return { name, bot, piece, claim, member };
}

/** Whether a seat is a member's by their key, or was theirs earlier in this connection. Never by name. */
export function hasClaim({ identity, rejoinCodes }: Member, { claim }: RoomSeat): boolean {
  return claim !== null && (rejoinCodes.has(claim.rejoinCode) || isHeldByKey(claim, identity.key));
}

/** Whether a key leads back to a claim's seat. */
export function isHeldByKey(claim: Claim | null, key: string | null): boolean {
  return key !== null && (claim?.key === key || claim?.lastKey === key);
}

/** Whether a seat's person is away and may come back. */
export function isAway({ claim, member }: RoomSeat): boolean {
  return claim !== null && member === null;
}

/** Whether a seat's person has gone for good, so that a bot plays under their name. */
export function hasLeft({ claim, bot }: RoomSeat): boolean {
  return claim === null && bot === null;
}

/** Stops waiting for a seat's person, and takes away any bot that covers for them. */
export function resetGrace(seat: RoomSeat): void {
  seat.cancelGrace?.();
  seat.cancelGrace = undefined;
  seat.isCovered = false;
}
