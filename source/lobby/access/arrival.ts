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
 * Sends a newly connected member to the right place: their own vacant seat, the room in which they lost a seat, or the
 * room of their invitation. An invited member waits outside until they have given a name, or while another connection
 * is in their seat. A person who is turned away stays in the lobby, if they have one, and is told why.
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
 * Handles a typed code: a rejoin code leads to its seat, or to its room if the seat was given away, and a room code or
 * an invitation leads to its room.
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
  // A JSON-lines client cannot ask for another seat, so it is refused instead of being left to watch.
  return lostAt === undefined || isProgram ? refuse('that seat was given away') : lostAt.entrance.enter(member, false);
}

/**
 * Records that a member has presented a rejoin code, and returns whether any room knows the code. A correct rejoin code
 * bypasses the lockout for wrong guesses, or someone at the same address could keep its holder out until the seat could
 * be given away. The code's 49 random bits are enough protection against guessing.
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

/** Changes a member's name, and remembers the name for their key. In a room, a name can change only before the game. */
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
  // A JSON-lines client may run on its author's ssh key, so its name is not remembered for that key.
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
 * Finds the room of an invitation, and counts a wrong invitation as a failed guess. Someone with a seat's key or rejoin
 * code gets in even while their address is locked out.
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
 * Returns whether a connection that a ban covers may still return to its seat. Someone who shares a banned person's
 * address or name needs the seat's key or rejoin code. Someone who shares the banned key needs both.
 */
function isExempt(lobby: Lobby, { key }: Identity, code = ''): boolean {
  const isKeyBanned = lobby.options.bans?.coversKey(key) === true;
  const seats = lobby.findSeats((seat) => {
    const [hasKey, hasCode] = [isHeldByKey(seat.claim, key), rejoinCodeOf(seat) === normalizeCode(code)];
    return isKeyBanned ? hasKey && hasCode : hasKey || hasCode;
  });
  return seats.length > 0;
}
