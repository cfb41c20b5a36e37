import { ok, type Result, refuse } from '../../core/result.ts';
import { quote } from '../../core/text.ts';
import type { Ban } from '../../storage/guest-files.ts';
import { seatSnapshotsOf } from '../create-client.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { SeatSnapshot } from '../protocol/snapshot.ts';

/** The status report for a server's operator. It is printed as JSON, and has no invitations, rejoin codes or chat. */
export interface ServerStatus {
  readonly tables: readonly {
    /** The id by which the server's log refers to the room. */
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
    /** The code of the room that the connection is in, or null if the connection is in the lobby. */
    readonly table: string | null;
  }[];
  readonly bans: readonly Ban[];
}

/** Returns the operator's report on a lobby's rooms, connections and bans. */
export function serverStatusOf(lobby: Lobby): ServerStatus {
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

/** Closes the room with a given code or id and deletes its game. Returns a confirmation message for the operator. */
export function closeRoom(lobby: Lobby, code: string): Result<string> {
  const room = lobby.rooms.find((one) => [one.code, one.id].includes(code.toLowerCase()));
  if (room === undefined) return refuse(`no table has the code ${quote(code)}`);
  lobby.close(room, 'by the operator', "The server's operator has closed that table.");
  return ok(`Table ${room.code.toUpperCase()} is closed.`);
}

function nameOf(lobby: Lobby, member: Member): string {
  return lobby.roomOf(member)?.seating.seatOf(member)?.name ?? member.name;
}
