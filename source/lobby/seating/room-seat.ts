import { newRejoinCode } from '../../core/codes.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import { cleanText } from '../../core/text.ts';
import { MAX_NAME_LENGTH } from '../../match/players.ts';
import type { Member } from '../member.ts';

/** What lets a seat's one holder back into it. The user name only tells apart two seats that have the same key. */
export interface Claim {
  readonly user: string;
  readonly key: string | null;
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
  /** Its person's own name, if the seat's has a number added because another seat had that name. It is not stored. */
  readonly ownName?: string;
}

/** A new seat: a bot's, or a person's that a member holds. */
export function newSeat({ name, bot, piece }: PlayerConfig, member: Member): RoomSeat {
  if (bot !== null) return { name, bot, claim: null, member: null };
  const { user, key } = member.identity;
  const claim = { user: cleanText(user.slice(0, MAX_NAME_LENGTH)), key, rejoinCode: newRejoinCode() };
  member.rejoinCodes.add(claim.rejoinCode);
  return { name, bot, piece, claim, member };
}

/** Whether a claim is a member's by their key, or by a code that they have had in this connection. Never by name. */
export function hasClaim({ identity, rejoinCodes }: Member, { claim }: Pick<RoomSeat, 'claim'>): boolean {
  return claim !== null && (rejoinCodes.has(claim.rejoinCode) || isHeldByKey(claim, identity.key));
}

/** Whether a key leads back to a claim's seat. */
export function isHeldByKey(claim: Claim | null, key: string | null): boolean {
  return key !== null && claim?.key === key;
}

/** The rejoin code of a seat, which also identifies its holder within the room. Null if nobody holds it. */
export function codeOf(seat: RoomSeat | undefined): string | null {
  return seat?.claim?.rejoinCode ?? null;
}

/** Whether a seat's person is away and may come back. */
export function isAway({ claim, member }: RoomSeat): boolean {
  return claim !== null && member === null;
}

/** Whether a seat's person has gone for good, so that a bot plays it for the rest of the game. */
export function hasLeft({ claim, bot }: RoomSeat): boolean {
  return claim === null && bot === null;
}
