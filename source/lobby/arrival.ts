import { OK, ok, type Result, refuse } from '../core/result.ts';
import { checkName } from '../match/players.ts';
import { DEFAULT_SETTINGS } from '../storage/settings.ts';
import { BANNED } from './bans.ts';
import { invitationIn } from './invitation.ts';
import type { Lobby } from './lobby.ts';
import type { Identity, Member } from './member.ts';
import type { Room } from './room.ts';
import { hasClaim, isAway, isHeldByKey } from './room-seat.ts';
import { withNewName } from './scoreboard.ts';

const LOCKED_OUT = refuse('too many wrong codes: wait a minute');

/** Takes in someone who has connected from elsewhere, unless they are banned or lack a good invitation where one is due. */
export function admit(lobby: Lobby, login: Identity): Result<Member> {
  const { place, names, bans } = lobby.options;
  const invitation = invitationIn(login.user);
  const room = invitation === null ? null : findInvitation(lobby, invitation, login);
  if (room === null && place === 'home') return refuse('this table takes an invitation: ask its host for the line');
  if (room?.ok === false) return room;
  const identity = room === null ? login : { ...login, user: '' };
  const name = names?.nameOf(identity.key) ?? null;
  if (bans?.covers(identity, name ?? identity.user)) return refuse(BANNED);
  const member = lobby.connect(identity, { ...DEFAULT_SETTINGS, name });
  member.invitedTo = room?.value.id ?? null;
  return ok(member);
}

/**
 * Takes a member who asked for nothing else to where they belong: to a seat that they are away from, or to the table
 * of their invitation. They stop short of that if they have yet to give a name, or another connection is in their seat.
 */
export function arrive(lobby: Lobby, member: Member): Result {
  const room = lobby.rooms.find(({ id }) => id === member.invitedTo);
  if (room === undefined) rejoinAwaySeat(lobby, member);
  else if (!rejoinAwaySeat(lobby, member, (other) => other === room)) {
    const isReady = member.settings.name !== null && !room.setup.seats.some((seat) => hasClaim(member, seat));
    if (isReady) return room.entrance.enter(member, false);
  }
  return OK;
}

/** Takes a member to a room: to the seat that they are away from, or to a new one, or else to watch. */
export function join(lobby: Lobby, member: Member, room: Room, isWatching: boolean): Result {
  const isBack = !isWatching && rejoinAwaySeat(lobby, member, (other) => other === room);
  return isBack ? OK : room.entrance.enter(member, isWatching);
}

/** Takes a member to the seat of a rejoin code, or to the room of a code or an invitation. */
export function joinByCode(lobby: Lobby, member: Member, typed: string, isWatching: boolean): Result {
  const { address } = member.identity;
  if (lobby.wrongCodes.isLockedOut(address)) return LOCKED_OUT;
  const code = typed.toLowerCase().replace(/[\s-]/g, '');
  const room = lobby.rooms.find((one) => one.code === code || one.invitation === invitationIn(typed.trim()));
  if (room !== undefined) return join(lobby, member, room, isWatching);
  const [held] = lobby.findSeats(({ claim }) => claim?.rejoinCode === code);
  if (held !== undefined) return held.room.seating.rejoin(member, held.seat);
  lobby.wrongCodes.miss(address);
  return refuse('no table or seat has that code');
}

/** Puts a member back in a seat that they are away from, by default in any unfinished game. Says whether it did. */
export function rejoinAwaySeat(
  lobby: Lobby,
  member: Member,
  isWanted: (room: Room) => boolean = (room) => room.session?.isOver !== true,
): boolean {
  const seats = lobby.findSeats((seat, room) => hasClaim(member, seat) && isAway(seat) && isWanted(room));
  const held = seats.findLast(({ seat }) => seat.claim?.user === member.identity.user) ?? seats.at(-1);
  held?.room.seating.rejoin(member, held.seat);
  return held !== undefined;
}

/** Changes a member's name, and remembers it for their key. At a table, it can change only before the game. */
export function rename(lobby: Lobby, member: Member, text: string): Result {
  const { names, bans } = lobby.options;
  const { identity } = member;
  const room = lobby.roomOf(member);
  const seat = room?.seating.seatOf(member);
  if (room !== undefined && (seat === undefined || room.session !== null))
    return refuse('only a player can change their name, before the game');
  const name = checkName(text, room?.setup.seats.filter((other) => other !== seat) ?? []);
  if (!name.ok) return name;
  if (bans?.covers(identity, name.value)) return refuse(BANNED);
  if (!member.isAtKeyboard && !member.chatLimit.spend(1)) return refuse('too many changes of name: wait a moment');
  member.rename(name.value);
  // A program that runs on its author's key must not rename them.
  if (identity.key !== null && !member.isAtKeyboard && !identity.isProgram) names?.remember(identity.key, name.value);
  if (room === undefined || seat === undefined || seat.name === name.value) return OK;
  room.score = withNewName(room.score, seat.name, name.value);
  room.seating.rename(seat, name.value);
  return OK;
}

/** A wrong invitation is a wrong guess. Those of others from the same address do not lock out a key that holds a seat. */
function findInvitation(lobby: Lobby, invitation: string, { address, key }: Identity): Result<Room> {
  const room = lobby.rooms.find((one) => one.invitation === invitation);
  const hasSeat = room?.setup.seats.some(({ claim }) => isHeldByKey(claim, key));
  if (lobby.wrongCodes.isLockedOut(address) && !hasSeat) return LOCKED_OUT;
  if (room !== undefined) return ok(room);
  lobby.wrongCodes.miss(address);
  return refuse('that invitation is mistyped, or its table has closed');
}
