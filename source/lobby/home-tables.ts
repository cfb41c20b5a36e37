import { ok, type Result, refuse } from '../core/result.ts';
import type { RoomData } from '../storage/room-files.ts';
import type { SavedGame } from '../storage/save-format.ts';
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
  rejoinAwaySeat(lobby, owner, (room) => room === restored.value);
  return restored;
}

/** The refusal to open a game that friends are playing. */
export function hostedElsewhere(saveId: string): Result<never> {
  return refuse(`game ${saveId} is being hosted in another window`);
}

/**
 * Ends the hosting of a game that is about to be opened at one keyboard, and says whether it was hosted. Whoever is there can
 * see every hand, look ahead by undoing and move for everyone, so the game must never go back to its table. A copy of the
 * save has the same seed, and would tell as much.
 */
export function takeFromTables(lobby: Lobby, { seed }: SavedGame): Result<boolean> {
  const { saves, clock } = lobby.options;
  const tables = tablesAtHome(lobby).filter(({ data: { save } }) => {
    const saved = save === null ? null : saves.listing('playing', save).saved;
    return saved?.ok === true && saved.value.seed === seed;
  });
  for (const { id, data } of tables) {
    if (saves.isOpenElsewhere(data.save ?? '')) return hostedElsewhere(data.save ?? '');
    const chat = [...data.chat, { speaker: null, text: 'The last game went on at one keyboard.' }];
    if (!lobby.setFile(id, { ...data, chat, save: null, emptySince: clock.now() }))
      return refuse("this game cannot leave its table, because the table's file cannot be written");
  }
  return ok(tables.length > 0);
}
