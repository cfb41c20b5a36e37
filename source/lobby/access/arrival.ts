import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import { invitationIn, invitationWithin } from '../protocol/invitation.ts';
import type { Room } from '../room/room.ts';
import { hasClaim, isAway, isHeldByKey, rejoinCodeOf } from '../seating/room-seat.ts';
import { BANNED } from './bans.ts';
import { type Identity, isBrowserKey } from './identity.ts';

const LOCKED_OUT = refuse('too many wrong codes: wait a minute');

/**
 * Admits a remote connection as a member of the lobby, unless the person is banned or lacks a required invitation.
 * `code` is the room code or rejoin code that they supplied, if any.
 */
export function admit(lobby: Lobby, login: Identity, code?: string): Result<Member> {
  const { place, names, bans } = lobby.options;
  const invitation = invitationIn(login.user);
  const room = invitation === null ? null : findInvitation(lobby, invitation, login, code);
  if (room === null && place === 'home') return refuse('this table takes an invitation: ask its host for the line');
  if (room?.ok === false) return room;
  const identity = room === null ? login : { ...login, user: '' };
  const isKeptOut = bans?.covers(identity) === true;
  if (isKeptOut && !isExempt(lobby, identity, code)) return refuse(BANNED);
  const known = names?.nameOf(identity.key) ?? null;
  const name = known !== null && bans?.coversName(known, identity) ? null : known;
  const member = lobby.connect(identity, { ...DEFAULT_SETTINGS, name });
  member.invitedTo = room?.value.id ?? null;
  member.isKeptToOwnSeats = isKeptOut;
  return ok(member);
}

/**
 * Puts a newly connected member in a room, trying these in order:
 * 1. A room where the member's own seat is waiting for them, or has followed them to a new link.
 * 2. A room where the member's seat was given to someone else while they were away.
 * 3. The room that the member was invited to. The member stays in the lobby for now if they have not yet given a name,
 *    or if they already hold a seat there through another connection.
 *
 * If the room refuses a person, they are told why and stay in the lobby. A guest who was invited to a player's own
 * machine cannot use the lobby, so the refusal is returned as an error.
 */
export function arrive(lobby: Lobby, member: Member): Result {
  const invitedTo = lobby.roomWithId(member.invitedTo);
  const isWanted = (room: Room): boolean => (invitedTo ? room === invitedTo : room.session?.isOver !== true);
  if ((invitedTo && followSeat(member, invitedTo)) || rejoinAwaySeat(lobby, member, isWanted)) return OK;
  const former = member.identity.isProgram
    ? undefined
    : lobby.rooms.find((room) => isWanted(room) && room.transfers.formerHolderOf(member));
  const room = former ?? invitedTo;
  if (room === undefined) return OK;
  const isReady = member.settings.name !== null && !room.setup.seats.some((seat) => hasClaim(member, seat));
  const entered = former || isReady || room.entrance.isRemoved(member) ? room.entrance.enter(member, false) : OK;
  if (entered.ok || member.isGuest || member.identity.isProgram) return entered;
  member.dismiss(asSentence(entered.reason));
  return OK;
}

/** Puts a member in a room: back in their own vacant seat if they have one, or else in a new seat or as a spectator. */
export function join(lobby: Lobby, member: Member, room: Room, isWatching: boolean): Result {
  const isBack = !isWatching && rejoinAwaySeat(lobby, member, (other) => other === room);
  return isBack ? OK : room.entrance.enter(member, isWatching);
}

/**
 * Puts a member in a room, given a code that they typed. The code may be a room code, a seat's rejoin code, or an
 * invitation with or without its link. A rejoin code puts the member back in that seat, or only in the room if someone
 * else has been given the seat.
 */
export function joinByCode(lobby: Lobby, member: Member, typed: string, isWatching: boolean): Result {
  const { address, isProgram } = member.identity;
  const code = normalizeCode(typed);
  if (!presentRejoinCode(lobby, member, code)) {
    if (lobby.wrongCodes.isLockedOut(address)) return LOCKED_OUT;
    const room = lobby.rooms.find((one) => one.code === code || one.invitation === invitationWithin(typed));
    if (room !== undefined) return join(lobby, member, room, isWatching);
    lobby.wrongCodes.countWrongGuess(address);
    return refuse('no table or seat has that code');
  }
  const [held] = lobby.findSeats((seat) => rejoinCodeOf(seat) === code);
  if (held !== undefined) return held.room.entrance.rejoin(member, held.seat);
  const lostAt = roomThatGaveAway(lobby, code);
  if (rejoinAwaySeat(lobby, member, (other) => other === lostAt)) return OK;
  // A program that plays over JSON lines cannot ask for another seat, so it is refused rather than left to watch.
  return lostAt === undefined || isProgram ? refuse('that seat was given away') : lostAt.entrance.enter(member, false);
}

/**
 * Returns whether any room recognises a code as a seat's rejoin code, and if so records that the member holds it.
 *
 * This works even if the member's address is locked out for too many wrong guesses. Otherwise, someone at the same
 * address could guess wrongly on purpose, to keep a player out until the player lost their seat. A rejoin code has 49
 * random bits, so it is safe from guessing without the lockout.
 */
export function presentRejoinCode(lobby: Lobby, member: Member, code: string): boolean {
  const isKnown =
    lobby.findSeats((seat) => rejoinCodeOf(seat) === code).length > 0 || roomThatGaveAway(lobby, code) !== undefined;
  if (isKnown) member.rejoinCodes.add(code);
  return isKnown;
}

/** Puts a member back in their own vacant seat in any room that matches a predicate. Returns whether it found one. */
export function rejoinAwaySeat(lobby: Lobby, member: Member, isWanted: (room: Room) => boolean): boolean {
  const seats = lobby.findSeats(
    (seat, room) => isAway(seat) && isWanted(room) && room.entrance.mayRejoin(member, seat),
  );
  const held = seats.findLast(({ seat }) => seat.claim?.user === member.identity.user) ?? seats.at(-1);
  return held?.room.entrance.rejoin(member, held.seat).ok === true;
}

/**
 * Moves a seat at home to a browser that has brought its rejoin code from another origin, and so has another key.
 * Returns whether it did.
 */
function followSeat(member: Member, { setup, seating, entrance }: Room): boolean {
  const { key } = member.identity;
  const own = setup.seats.filter((seat) => entrance.mayRejoin(member, seat));
  const [seat] = own;
  if (seat === undefined || !member.isGuest || !isBrowserKey(key) || own.some(({ claim }) => isHeldByKey(claim, key)))
    return false;
  seating.rejoinWithNewKey(member, seat);
  return true;
}

function roomThatGaveAway(lobby: Lobby, rejoinCode: string): Room | undefined {
  return lobby.rooms.find(({ transfers }) =>
    transfers.formerHolders.some(({ claim }) => claim.rejoinCode === rejoinCode),
  );
}

/** Returns a typed code as it is stored: in lower case, without spaces or hyphens. */
export function normalizeCode(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, '');
}

/**
 * Finds the room that an invitation is for. A wrong invitation counts as a wrong guess, and too many wrong guesses lock
 * an address out. The lockout does not apply to a player who proves that they have a seat in the room, either with the
 * seat's rejoin code or with the ssh or browser key that they used to take the seat.
 *
 * At home there is no lockout. Through a relay everyone has one address, so a stranger could lock the friends out, and
 * the one invitation there is too long to be guessed.
 */
function findInvitation(lobby: Lobby, invitation: string, { address, key }: Identity, code = ''): Result<Room> {
  const room = lobby.rooms.find((one) => one.invitation === invitation);
  const hasSeat = room?.setup.seats.some(
    (seat) => isHeldByKey(seat.claim, key) || rejoinCodeOf(seat) === normalizeCode(code),
  );
  const isLimited = lobby.options.place === 'server';
  if (isLimited && lobby.wrongCodes.isLockedOut(address) && !hasSeat) return LOCKED_OUT;
  if (room !== undefined) return ok(room);
  if (isLimited) lobby.wrongCodes.countWrongGuess(address);
  return refuse('that invitation is mistyped, or its table has closed');
}

/**
 * Returns whether a person who matches a ban may still connect in order to return to their seat. There are two proofs
 * of owning a seat: the seat's rejoin code, and the ssh or browser key that was used to take the seat. Either proof is
 * enough if the ban matches only the person's address or name. Both are needed if the person's key is banned.
 */
function isExempt(lobby: Lobby, { key }: Identity, code = ''): boolean {
  const isKeyBanned = lobby.options.bans?.coversKey(key) === true;
  const seats = lobby.findSeats((seat) => {
    const [hasKey, hasCode] = [isHeldByKey(seat.claim, key), rejoinCodeOf(seat) === normalizeCode(code)];
    return isKeyBanned ? hasKey && hasCode : hasKey || hasCode;
  });
  return seats.length > 0;
}
