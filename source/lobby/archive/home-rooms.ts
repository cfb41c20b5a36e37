import type { ListFile } from '../../storage/guest-files.ts';
import type { Records } from '../../storage/records/records.ts';
import type { RoomData, RoomFiles } from '../../storage/room-files.ts';
import type { Saves } from '../../storage/saves/saves.ts';

/** The files in which a lobby stores its games, its records and its shared rooms. */
export interface LobbyFiles {
  readonly saves: Saves;
  readonly records: Records;
  /** The keys of the players who stay off a server's lists of leaders. A player's own machine has no such lists. */
  readonly unlisted: ListFile<string> | null;
  /** The files of rooms for network play. A server restores them all at start-up, and a player's program on demand. */
  readonly roomFiles: RoomFiles | null;
}

/** A stored room that was hosted from this machine. `save` is null unless it has a readable, unfinished game. */
export interface HomeRoom {
  readonly id: string;
  readonly data: RoomData;
}

/** Reads the stored rooms that were hosted from this machine, the most recently closed first. */
export function readHomeRooms({ roomFiles, saves }: LobbyFiles): HomeRoom[] {
  const rooms = (roomFiles?.readAll() ?? []).flatMap(([id, stored]) => {
    if (!stored.ok) return [];
    const { save } = stored.value;
    const isUnfinished = save !== null && saves.readUnfinished(save) !== null;
    return { id, data: { ...stored.value, save: isUnfinished ? save : null } };
  });
  // A room with no closing time is open in another process, or its process was killed, so it sorts as the most recent.
  const closedAt = ({ data }: HomeRoom): number => data.emptySince ?? Number.MAX_SAFE_INTEGER;
  return rooms.sort((a, b) => closedAt(b) - closedAt(a));
}
