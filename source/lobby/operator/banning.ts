import { ok, type Result, refuse } from '../../core/result.ts';
import { asSentence, formatList, plural, quote } from '../../core/text.ts';
import { isSameName } from '../../match/players.ts';
import type { Ban } from '../../storage/guest-files.ts';
import { BANNED, type Bans } from '../access/bans.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Room } from '../room/room.ts';
import { isAway, type RoomSeat } from '../seating/room-seat.ts';

/** Someone who could be banned, whether connected or away from their seat: a name, ssh or browser key, and address. */
interface Presence extends Omit<Ban, 'spared'> {
  /** Identifies a person to the server's operator: their ssh or browser key, or else a connection or seat id. */
  readonly label: string;
  readonly room: Room | undefined;
  readonly member?: Member;
  readonly seat?: RoomSeat;
}

/** Bans the person with a given name or key, or everyone at an address: disconnects them and frees their seats. */
export function ban(lobby: Lobby, bans: Bans, wanted: string): Result<string> {
  const everyone = presencesIn(lobby);
  const meant = everyone.filter((one) => one.label === wanted || isMeant(one, wanted));
  const people = onePerPerson(meant);
  const [first] = people;
  if (first === undefined) return refuse(`nobody called ${quote(wanted)} is connected or has a seat`);
  if (people.length > 1 && first.address !== wanted)
    return refuse(`several people are called ${quote(wanted)}; name one as ${formatList(people.map(locate), 'or')}`);
  // Other connections that use the banned person's ssh or browser key are thrown out too, unless they have a seat of
  // their own. Such a player is probably a friend who shares the key.
  const isSameKey = ({ label }: Presence): boolean => people.some((person) => person.label === label);
  const banned = everyone.filter((one) => meant.includes(one) || (isSameKey(one) && one.seat === undefined));
  const others = everyone.filter((one) => !banned.includes(one));
  const neighbours = others.filter((one) => !isSameKey(one) && one.address !== null && one.address === first.address);
  const spared = [...new Set(neighbours.flatMap(({ key }) => key ?? []))];
  const added = people.map(({ name, key, address }) => ({ name, key, address, spared }));
  const stored = bans.set([...bans.all, ...added]);
  if (!stored.ok) return stored;

  for (const presence of banned) putOut(presence);
  for (const one of added) lobby.options.log(`banned: ${describeBan(one)}`);
  const lines = [
    ...added.map((one) => `Banned ${describeBan(one)}.`),
    ...describeSpared(others.filter(isSameKey), 'with the same key'),
    ...describeSpared(neighbours, 'at the same address'),
  ];
  return ok(lines.join('\n'));
}

/** Lifts the bans that match a name, a key or an address. */
export function unban(lobby: Lobby, bans: Bans, wanted: string): Result<string> {
  const lifted = bans.all.filter((one) => isMeant(one, wanted));
  if (lifted.length === 0) return refuse(`nobody called ${quote(wanted)} is banned`);
  const stored = bans.set(bans.all.filter((one) => !lifted.includes(one)));
  if (!stored.ok) return stored;
  const names = formatList(lifted.map(({ name }) => name));
  lobby.options.log(`ban lifted: ${names}`);
  return ok(`${names} may come back.`);
}

/** Formats a ban for the server's operator: the banned person's name, and the key and address that the ban blocks. */
export function describeBan({ name, key, address }: Ban): string {
  const newcomers =
    address === null ? 'newcomers who use that name and show no ssh key' : `newcomers from the address ${address}`;
  return `${name}, which keeps out ${key === null ? '' : `the key ${key}, and `}${newcomers}`;
}

function presencesIn(lobby: Lobby): Presence[] {
  const connected = [...lobby.members].map((member) => {
    const room = lobby.roomOf(member) ?? lobby.roomAwaitedBy(member);
    const seat = room?.seating.seatOf(member);
    const name = seat?.name ?? member.name;
    const key = member.identity.key ?? seat?.claim?.key ?? null;
    return { name, key, room, member, seat, address: member.ownAddress, label: key ?? `${name}/${member.id}` };
  });
  const away = lobby.findSeats(isAway).map(({ room, seat }) => {
    const { name, claim, lastAddress = null } = seat;
    const key = claim?.key ?? null;
    return { name, key, room, seat, address: lastAddress, label: key ?? `${name}/${room.code.toUpperCase()}` };
  });
  return [...connected, ...away];
}

function onePerPerson(presences: readonly Presence[]): Presence[] {
  return presences.filter((one) => presences.find(({ label }) => label === one.label) === one);
}

function describeSpared(spared: readonly Presence[], link: string): string[] {
  const names = [...new Set(spared.map(({ name }) => name))];
  return names.length === 0 ? [] : [`${formatList(names)}, ${link}, ${plural(names.length, 'stays', 'stay')}.`];
}

/** Formats a person's identifier and room, so that the server's operator can tell apart people with the same name. */
function locate({ label, room, member, seat }: Presence): string {
  const doing = member === undefined ? 'away from' : seat === undefined ? 'watching' : 'playing at';
  return `${label} (${room === undefined ? 'in the lobby' : `${doing} table ${room.code.toUpperCase()}`})`;
}

function isMeant({ name, key, address }: Omit<Ban, 'spared'>, wanted: string): boolean {
  return isSameName(name, wanted) || wanted === key || wanted === address;
}

function putOut({ name, room, member, seat }: Presence): void {
  if (member !== undefined) room?.entrance.waiting.delete(member);
  const seats = member === undefined ? [seat ?? []].flat() : (room?.seating.release(member) ?? []);
  room?.seating.vacate(seats, seats.length === 0 ? undefined : `The server's operator banned ${name}`);
  member?.disconnect(asSentence(BANNED));
}
