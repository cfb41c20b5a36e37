import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { asSentence } from '../../core/text.ts';
import { checkName } from '../../match/players.ts';
import { DEFAULT_SETTINGS } from '../../storage/settings.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import { invitationIn } from '../protocol/invitation.ts';
import type { Room } from '../room/room.ts';
import { codeOf, hasClaim, isAway, isHeldByKey } from '../seating/room-seat.ts';
import { BANNED } from './bans.ts';
import type { Identity } from './identity.ts';

const LOCKED_OUT = refuse('too many wrong codes: wait a minute');

/**
 * Takes in someone who has connected from elsewhere, unless they are banned or lack a good invitation where one is due.
 * `code` is any that they came to join by.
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
 * Takes a member who asked for nothing else to where they belong: to a seat that they are away from, to the table at which
 * they lost one, or to the table of their invitation. An invited member waits outside if they have yet to give a name, or
 * another connection is in their seat. A person who is turned away is left in the lobby, if there is one, and told why.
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

/** Takes a member to a room: to the seat that they are away from, or to a new one, or else to watch. */
export function join(lobby: Lobby, member: Member, room: Room, isWatching: boolean): Result {
  const isBack = !isWatching && rejoinAwaySeat(lobby, member, (other) => other === room);
  return isBack ? OK : room.entrance.enter(member, isWatching);
}

/** Takes a member to the seat of a rejoin code, or to the room of a code, an invitation or a seat that was given away. */
export function joinByCode(lobby: Lobby, member: Member, typed: string, isWatching: boolean): Result {
  const { address, isProgram } = member.identity;
  const code = normalizeCode(typed);
  if (!showRejoinCode(lobby, member, code)) {
    if (lobby.wrongCodes.isLockedOut(address)) return LOCKED_OUT;
    const room = lobby.rooms.find((one) => one.code === code || one.invitation === invitationIn(typed.trim()));
    if (room !== undefined) return join(lobby, member, room, isWatching);
    lobby.wrongCodes.miss(address);
    return refuse('no table or seat has that code');
  }
  const [held] = lobby.findSeats((seat) => codeOf(seat) === code);
  if (held !== undefined) return held.room.entrance.rejoin(member, held.seat);
  const lostAt = roomThatGaveAway(lobby, code);
  if (rejoinAwaySeat(lobby, member, (other) => other === lostAt)) return OK;
  // A program could not ask for another seat, so it would wait for nothing.
  return lostAt === undefined || isProgram ? refuse('that seat was given away') : lostAt.entrance.enter(member, false);
}

/**
 * Has a member show a rejoin code, and says whether any table knows it. Wrong guesses never lock a right code out, or a
 * player at the same address could keep its holder away for the grace period. Its 49 random bits are guard enough.
 */
export function showRejoinCode(lobby: Lobby, member: Member, code: string): boolean {
  const isKnown =
    lobby.findSeats((seat) => codeOf(seat) === code).length > 0 || roomThatGaveAway(lobby, code) !== undefined;
  if (isKnown) member.rejoinCodes.add(code);
  return isKnown;
}

/** Puts a member back in a seat that they are away from, in a room that passes a test. Says whether it did. */
export function rejoinAwaySeat(lobby: Lobby, member: Member, isWanted: (room: Room) => boolean): boolean {
  const seats = lobby.findSeats(
    (seat, room) => isAway(seat) && isWanted(room) && room.entrance.mayRejoin(member, seat),
  );
  const held = seats.findLast(({ seat }) => seat.claim?.user === member.identity.user) ?? seats.at(-1);
  return held?.room.entrance.rejoin(member, held.seat).ok === true;
}

/** Changes a member's name, and remembers it for their key. At a table, it can change only before the game. */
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
  // A program that runs on its author's key must not rename them.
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

/** A wrong invitation is a wrong guess. Those of others from the same address do not lock out a seat's key or code. */
function findInvitation(lobby: Lobby, invitation: string, { address, key }: Identity, code = ''): Result<Room> {
  const room = lobby.rooms.find((one) => one.invitation === invitation);
  const hasSeat = room?.setup.seats.some(
    (seat) => isHeldByKey(seat.claim, key) || codeOf(seat) === normalizeCode(code),
  );
  if (lobby.wrongCodes.isLockedOut(address) && !hasSeat) return LOCKED_OUT;
  if (room !== undefined) return ok(room);
  lobby.wrongCodes.miss(address);
  return refuse('that invitation is mistyped, or its table has closed');
}

/**
 * Whether someone whom a ban covers may go back to a seat. One who shares a banned person's address or name needs its key or
 * its code. One who shares their key needs the code of a seat that has that key.
 */
function isExempt(lobby: Lobby, { key }: Identity, code = ''): boolean {
  const isKeyBanned = lobby.options.bans?.coversKey(key) === true;
  const seats = lobby.findSeats((seat) => {
    const [hasKey, hasCode] = [isHeldByKey(seat.claim, key), codeOf(seat) === normalizeCode(code)];
    return isKeyBanned ? hasKey && hasCode : hasKey || hasCode;
  });
  return seats.length > 0;
}
