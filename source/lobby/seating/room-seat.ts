import { newRejoinCode } from '../../core/codes.ts';
import type { PlayerConfig } from '../../core/game/config.ts';
import { cleanText } from '../../core/text.ts';
import { MAX_NAME_LENGTH } from '../../match/players.ts';
import type { Member } from '../member.ts';

/**
 * The credentials that let a player return to their seat. The player needs either `key` (the fingerprint of their ssh
 * key, or of a secret stored in their browser) or `rejoinCode`. The login name, `user`, proves nothing. It is used to
 * pick the right seat when several players share one key.
 */
export interface Claim {
  readonly user: string;
  readonly key: string | null;
  readonly rejoinCode: string;
}

/** One seat in a room: its player, and the connection that occupies it. */
export interface RoomSeat extends PlayerConfig {
  /** The credentials of the seat's holder, or null for a bot or for a person who has left for good. */
  claim: Claim | null;
  /** The connected member who occupies the seat, or null for a bot or while the seat's player is away. */
  member: Member | null;
  /** The last network address of the seat's player, kept in memory so that they can be banned while away. */
  lastAddress?: string | null;
  /** The player's original name, kept in memory if a number was added to it because another seat had that name. */
  readonly ownName?: string;
}

/** Creates a seat for a bot, or a person's seat that a member holds under a new rejoin code. */
export function newSeat({ name, bot, piece }: PlayerConfig, member: Member): RoomSeat {
  if (bot !== null) return botSeat({ name, bot });
  const { user, key } = member.identity;
  const claim = { user: cleanText(user.slice(0, MAX_NAME_LENGTH)), key, rejoinCode: newRejoinCode() };
  member.rejoinCodes.add(claim.rejoinCode);
  return { name, bot, piece, claim, member };
}

/** Creates a seat for a bot. */
export function botSeat({ name, bot }: PlayerConfig): RoomSeat {
  return { name, bot, claim: null, member: null };
}

/** Returns whether a member owns a seat, as proved by their ssh or browser key or a rejoin code, but never by name. */
export function hasClaim({ identity, rejoinCodes }: Member, { claim }: Pick<RoomSeat, 'claim'>): boolean {
  return claim !== null && (rejoinCodes.has(claim.rejoinCode) || isHeldByKey(claim, identity.key));
}

/** Returns whether an ssh or browser key is the one recorded for a seat's holder. */
export function isHeldByKey(claim: Claim | null, key: string | null): boolean {
  return key !== null && claim?.key === key;
}

/** Returns a seat's rejoin code, which also identifies its holder within the room, or null if nobody holds the seat. */
export function rejoinCodeOf(seat: RoomSeat | undefined): string | null {
  return seat?.claim?.rejoinCode ?? null;
}

/** Returns whether a seat's player is disconnected but may still come back. */
export function isAway({ claim, member }: RoomSeat): boolean {
  return claim !== null && member === null;
}

/** Returns whether a seat's player has left for good, so that a bot plays the seat for the rest of the game. */
export function hasLeft({ claim, bot }: RoomSeat): boolean {
  return claim === null && bot === null;
}
