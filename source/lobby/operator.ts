import { ok, type Result, refuse } from '../core/result.ts';
import { asSentence, formatList, quote } from '../core/text.ts';
import { isSameName } from '../match/players.ts';
import type { Ban } from '../storage/guest-files.ts';
import { BANNED, type Bans, isBannedBy } from './bans.ts';
import { seatSnapshotsOf } from './create-client.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import { isAway } from './room-seat.ts';
import type { SeatSnapshot } from './snapshot.ts';

/** What a server's operator is told of it. It has no invitation, rejoin code or chat. */
export interface ServerStatus {
  readonly tables: readonly {
    /** What the log calls it. */
    readonly id: string;
    readonly code: string;
    readonly game: string;
    readonly state: 'waiting' | 'playing' | 'paused' | 'over';
    readonly isPrivate: boolean;
    readonly seats: readonly Pick<SeatSnapshot, 'name' | 'status'>[];
  }[];
  readonly connections: readonly {
    readonly name: string;
    readonly address: string;
    readonly key: string | null;
    /** The code of the table that they are at. */
    readonly table: string | null;
  }[];
  readonly bans: readonly Ban[];
}

/** How a lobby stands. */
export function statusOf(lobby: Lobby): ServerStatus {
  return {
    tables: lobby.rooms.map((room) => ({
      id: room.id,
      code: room.code.toUpperCase(),
      game: room.setup.settings.game.id,
      state: room.session === null ? 'waiting' : room.session.isOver ? 'over' : room.isPaused ? 'paused' : 'playing',
      isPrivate: room.setup.settings.isPrivate,
      seats: seatSnapshotsOf(room, null).map(({ name, status }) => ({ name, status })),
    })),
    connections: [...lobby.members].map((member) => ({
      name: nameOf(lobby, member),
      address: member.identity.address,
      key: member.identity.key,
      table: lobby.roomOf(member)?.code.toUpperCase() ?? null,
    })),
    bans: lobby.options.bans?.all ?? [],
  };
}

/** Closes the table of a code or an id, and deletes its game. Returns what was done, in a sentence. */
export function closeTable(lobby: Lobby, code: string): Result<string> {
  const room = lobby.rooms.find((one) => [one.code, one.id].includes(code.toLowerCase()));
  if (room === undefined) return refuse(`no table has the code ${quote(code)}`);
  lobby.close(room, 'by the operator', "The server's operator has closed that table.");
  return ok(`Table ${room.code.toUpperCase()} is closed.`);
}

/** Bans whoever has a name, a key or an address, ends their connections and takes their seats away. */
export function ban(lobby: Lobby, bans: Bans, wanted: string): Result<string> {
  const found = candidatesIn(lobby).filter((candidate) => isMeant(candidate, wanted));
  const [person] = found;
  if (person === undefined) return refuse(`nobody called ${quote(wanted)} is connected or has a seat`);
  const labels = new Set(found.map(labelOf));
  if (labels.size > 1 && person.address !== wanted)
    return refuse(`several people are called ${quote(wanted)}; name one as ${formatList([...labels], 'or')}`);
  const stored = bans.set([...bans.all, person]);
  if (!stored.ok) return stored;

  const members = [...lobby.members].filter((member) => isBannedBy(person, member.identity, nameOf(lobby, member)));
  for (const member of members) {
    lobby.leave(member, false);
    member.disconnect(asSentence(BANNED));
  }
  const held = lobby.findSeats(
    (seat) => isAway(seat) && seat.claim?.key === person.key && (person.key !== null || seat.name === person.name),
  );
  for (const { room, seat } of held) room.seating.vacate([seat], `${seat.name} has left`);
  lobby.options.log(`banned: ${describeBan(person)}`);
  return ok(`Banned ${describeBan(person)}.`);
}

/** Lifts the bans of a name, a key or an address. */
export function unban(lobby: Lobby, bans: Bans, wanted: string): Result<string> {
  const lifted = bans.all.filter((one) => isMeant(one, wanted));
  if (lifted.length === 0) return refuse(`nobody called ${quote(wanted)} is banned`);
  const stored = bans.set(bans.all.filter((one) => !lifted.includes(one)));
  if (!stored.ok) return stored;
  const names = formatList(lifted.map(({ name }) => name));
  lobby.options.log(`ban lifted: ${names}`);
  return ok(`${names} may come back.`);
}

/** Who a ban is for, and what it goes by. */
export function describeBan({ name, key, address }: Ban): string {
  const marks = [key === null ? [] : `the key ${key}`, address === null ? 'that name' : `the address ${address}`];
  return `${name}, by ${formatList(marks.flat())}`;
}

/** Everyone who is connected or has a seat, as a ban of them would be. */
function candidatesIn(lobby: Lobby): Ban[] {
  const connected = [...lobby.members].map((member) => ({
    name: nameOf(lobby, member),
    key: member.identity.key,
    address: member.ownAddress,
  }));
  const away = lobby
    .findSeats(isAway)
    .map(({ seat }) => ({ name: seat.name, key: seat.claim?.key ?? null, address: seat.lastAddress ?? null }));
  return [...connected, ...away];
}

/** What tells somebody from others of their name. */
function labelOf({ name, key, address }: Ban): string {
  return key ?? address ?? `${name}/keyless`;
}

function isMeant(person: Ban, wanted: string): boolean {
  return isSameName(person.name, wanted) || [labelOf(person), person.address].includes(wanted);
}

function nameOf(lobby: Lobby, member: Member): string {
  return lobby.roomOf(member)?.seating.seatOf(member)?.name ?? member.name;
}
