import { OK, type Result, refuse } from '../../core/result.ts';
import { checkName } from '../../match/players.ts';
import { joinByCode, normalizeCode, presentRejoinCode } from '../access/arrival.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';

/**
 * Renames a member, and stores the name under their ssh or browser key. In a room, this works only before the game. A
 * rejoin code is a secret, so it never becomes a name: it puts a member who is in no room back in its seat.
 */
export function rename(lobby: Lobby, member: Member, text: string): Result {
  const { names, bans } = lobby.options;
  const { identity } = member;
  const room = lobby.roomOf(member);
  const seat = room?.seating.seatOf(member);
  if (presentRejoinCode(lobby, member, normalizeCode(text)))
    return (room ?? lobby.roomAwaitedBy(member))
      ? refuse('that is a rejoin code, so keep it to yourself')
      : joinByCode(lobby, member, text, false);
  if (lobby.roomAwaitedBy(member) || (room !== undefined && (seat === undefined || room.session !== null)))
    return refuse('only a player can change their name, before the game');
  const name = checkName(text, room?.setup.seats.filter((other) => other !== seat) ?? []);
  if (!name.ok) return name;
  if (bans?.coversName(name.value, identity)) return refuse('that name is banned on this server');
  // The server remembers a name for each ssh key. A bot that plays in JSON mode may log in with its programmer's key,
  // so do not remember the bot's name, which would overwrite the programmer's.
  const key = member.isAtKeyboard || identity.isProgram ? null : identity.key;
  const isLimited = key !== null || (room !== undefined && !member.isAtKeyboard);
  if (isLimited && !member.allowance.chat.spend()) return refuse('too many changes of name: wait a moment');
  member.rename(name.value);
  if (key !== null) names?.remember(key, name.value);
  if (room === undefined || seat === undefined || seat.name === name.value) return OK;
  room.renameSeat(seat, name.value);
  room.update(`${seat.name} is now called ${name.value}.`);
  return OK;
}
