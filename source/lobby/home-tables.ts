import type { Result } from '../core/result.ts';
import type { RoomData } from '../storage/room-files.ts';
import { rejoinAwaySeat } from './arrival.ts';
import type { Lobby } from './lobby.ts';
import type { Member } from './member.ts';
import type { Room } from './room.ts';

/** A table that was hosted from this keyboard. Its `save` is null unless its game is unfinished. */
export interface HomeTable {
  readonly id: string;
  readonly data: RoomData;
}

/** The tables that can be opened again: those with an unfinished game, and any just left. Other files are cleared away. */
export function tablesAtHome(lobby: Lobby): HomeTable[] {
  const { roomFiles, saves, clock, limits } = lobby.options;
  return (roomFiles?.readAll() ?? []).flatMap(([id, stored]) => {
    if (!stored.ok) return [];
    const data = stored.value;
    if (saves.statusOf(data.save ?? '') === 'playing') return [{ id, data }];
    const isRecent = data.emptySince !== null && clock.now() - data.emptySince < limits.abandonedRoomMs;
    if (!isRecent) lobby.setFile(id, null);
    return isRecent ? [{ id, data: { ...data, save: null } }] : [];
  });
}

/** Opens such a table with its owner back in their seat, and any game paused. */
export function reopenAtHome(lobby: Lobby, owner: Member, { id, data }: HomeTable): Result<Room> {
  const restored = lobby.restore(id, { ...data, isPaused: data.save !== null, emptySince: null, host: null });
  if (!restored.ok) return restored;
  restored.value.seating.open(owner);
  rejoinAwaySeat(lobby, owner);
  return restored;
}
