import { OK, ok, type Result, refuse } from '../../core/result.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import { rejoinAwaySeat } from '../access/arrival.ts';
import { type HomeRoom, readHomeRooms } from '../archive/home-rooms.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Command } from '../protocol/client.ts';
import type { Room } from '../room/room.ts';

/** Opens one of those again. */
export function reopenRoom({ id }: Command<'reopen-room'>, owner: Member, lobby: Lobby): Result {
  const table = findUnlockedRoom(lobby, id);
  const room = table.ok ? reopenAtHome(lobby, owner, table.value) : table;
  return room.ok ? OK : refuse(`that table ${room.reason}`);
}

/** Deletes one of those, with its invitation and its score. */
export function deleteRoom({ id }: Command<'delete-room'>, owner: Member, lobby: Lobby): Result {
  const table = findUnlockedRoom(lobby, id);
  if (!table.ok) return refuse(`that table ${table.reason}`);
  const deleted = lobby.setFile(id, null);
  owner.archive.reload();
  return deleted.ok ? OK : refuse(`that table could not be deleted: ${deleted.reason}`);
}

/** The table of an id, unless another window has it. A refusal goes on from "that table". */
function findUnlockedRoom(lobby: Lobby, id: string): Result<HomeRoom> {
  const table = readHomeRooms(lobby.options).find((one) => one.id === id && one.data.save === null);
  if (table === undefined) return refuse('is no longer there');
  const lock = lobby.options.roomFiles?.lock(id);
  lock?.release();
  return lock === null ? refuse('is open in another window') : ok(table);
}

/** Opens a table with its owner back in their seat, and any game paused. */
export function reopenAtHome(lobby: Lobby, owner: Member, { id, data }: HomeRoom): Result<Room> {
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
export function detachFromRooms(lobby: Lobby, { seed }: SavedGame): Result<boolean> {
  const { saves, clock } = lobby.options;
  const tables = readHomeRooms(lobby.options).filter(({ data: { save } }) => {
    const saved = save === null ? null : saves.listing('playing', save).saved;
    return saved?.ok === true && saved.value.seed === seed;
  });
  for (const { id, data } of tables) {
    if (saves.isOpenElsewhere(data.save ?? '')) return hostedElsewhere(data.save ?? '');
    const chat = [...data.chat, { speaker: null, text: 'The last game went on at one keyboard.' }];
    if (!lobby.setFile(id, { ...data, chat, save: null, emptySince: clock.now() }).ok)
      return refuse("this game cannot leave its table, because the table's file cannot be written");
  }
  return ok(tables.length > 0);
}
