import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { checkName } from '../../match/players.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import { invitationIn } from '../protocol/invitation.ts';
import type { Room } from '../room/room.ts';
import { hasClaim, isAway, isHeldByKey, rejoinCodeOf } from '../seating/room-seat.ts';
import { BANNED } from './bans.ts';
import type { Identity } from './identity.ts';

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
 * Sends a newly connected member to their own vacant seat, the room in which they lost a seat, or the room they were
 * invited to. An invited member waits outside until they have given a name, or while another connection is in their
 * seat. A person who is turned away is told why, and stays in the lobby unless they may use only that one room.
 */
export function arrive(lobby: Lobby, member: Member): Result {
  const invitedTo = lobby.rooms.find(({ id }) => id === member.invitedTo);
  const isWanted = (room: Room): boolean => (invitedTo ? room === invitedTo : room.session?.isOver !== true);
  if (rejoinAwaySeat(lobby, member, isWanted)) return OK;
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
 * Sends a member where the code that they typed leads. A room code or an invitation leads to its room. A rejoin code
 * leads back to a player's seat, or just to the room if the seat was given away.
 */
export function joinByCode(lobby: Lobby, member: Member, typed: string, isWatching: boolean): Result {
  const { address, isProgram } = member.identity;
  const code = normalizeCode(typed);
  if (!presentRejoinCode(lobby, member, code)) {
    if (lobby.wrongCodes.isLockedOut(address)) return LOCKED_OUT;
    const room = lobby.rooms.find((one) => one.code === code || one.invitation === invitationIn(typed.trim()));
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
 * Records that a member has presented a seat's rejoin code, and returns whether any room knows it. A correct code works
 * even from an address that is locked out for wrong guesses, or someone sharing the address could keep a player out
 * until their seat could be given away. The code's 49 random bits are enough protection against guessing.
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

/** Renames a member, and stores the name under their ssh or browser key. In a room, this works only before the game. */
export function rename(lobby: Lobby, member: Member, text: string): Result {
  const { names, bans } = lobby.options;
  const { identity } = member;
  const room = lobby.roomOf(member);
  const seat = room?.seating.seatOf(member);
  if (lobby.roomAwaitedBy(member) || (room !== undefined && (seat === undefined || room.session !== null)))
    return refuse('only a player can change their name, before the game');
  const name = checkName(text, room?.setup.seats.filter((other) => other !== seat) ?? []);
  if (!name.ok) return name;
  if (bans?.coversName(name.value, identity)) return refuse('that name is banned on this server');
  // A program playing over JSON lines may use its author's ssh key, so its name must not be stored as the author's.
  const key = member.isAtKeyboard || identity.isProgram ? null : identity.key;
  const isLimited = key !== null || (room !== undefined && !member.isAtKeyboard);
  if (isLimited && !member.chatLimit.spend()) return refuse('too many changes of name: wait a moment');
  member.rename(name.value);
  if (key !== null) names?.remember(key, name.value);
  if (room === undefined || seat === undefined || seat.name === name.value) return OK;
  room.renameSeat(seat, name.value);
  room.update(`${seat.name} is now called ${name.value}.`);
  return OK;
}

function roomThatGaveAway(lobby: Lobby, rejoinCode: string): Room | undefined {
  return lobby.rooms.find(({ transfers }) =>
    transfers.formerHolders.some(({ claim }) => claim.rejoinCode === rejoinCode),
  );
}

function normalizeCode(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, '');
}

/**
 * Finds the room that an invitation is for, and counts a wrong invitation as a failed guess. Someone with a seat's
 * rejoin code, or its holder's ssh or browser key, gets in even while their address is locked out for wrong guesses.
 */
function findInvitation(lobby: Lobby, invitation: string, { address, key }: Identity, code = ''): Result<Room> {
  const room = lobby.rooms.find((one) => one.invitation === invitation);
  const hasSeat = room?.setup.seats.some(
    (seat) => isHeldByKey(seat.claim, key) || rejoinCodeOf(seat) === normalizeCode(code),
  );
  if (lobby.wrongCodes.isLockedOut(address) && !hasSeat) return LOCKED_OUT;
  if (room !== undefined) return ok(room);
  lobby.wrongCodes.countWrongGuess(address);
  return refuse('that invitation is mistyped, or its table has closed');
}

/**
 * Returns whether a connection that matches a ban may still return to its seat. If only the address or name matches, it
 * needs the seat's rejoin code or its holder's ssh or browser key. If that key is itself banned, it needs both.
 */
function isExempt(lobby: Lobby, { key }: Identity, code = ''): boolean {
  const isKeyBanned = lobby.options.bans?.coversKey(key) === true;
  const seats = lobby.findSeats((seat) => {
    const [hasKey, hasCode] = [isHeldByKey(seat.claim, key), rejoinCodeOf(seat) === normalizeCode(code)];
    return isKeyBanned ? hasKey && hasCode : hasKey || hasCode;
  });
  return seats.length > 0;
}
