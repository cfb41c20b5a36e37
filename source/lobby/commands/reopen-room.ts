import { OK, ok, type Result, refuse } from '../../core/result.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import { rejoinAwaySeat } from '../access/arrival.ts';
import { type HomeRoom, readHomeRooms } from '../archive/home-rooms.ts';
import type { Lobby } from '../lobby.ts';
import type { Member } from '../member.ts';
import type { Command } from '../protocol/commands.ts';
import type { Room } from '../room/room.ts';

/** Reopens a stored room that was hosted from this machine and has no unfinished game. */
export function reopenRoom({ id }: Command<'reopen-room'>, owner: Member, lobby: Lobby): Result {
  const stored = findUnlockedRoom(lobby, id);
  const room = stored.ok ? reopenAtHome(lobby, owner, stored.value) : stored;
  return room.ok ? OK : refuse(`that table ${room.reason}`);
}

/** Deletes a stored room that was hosted from this machine, together with its invitation and its score. */
export function deleteRoom({ id }: Command<'delete-room'>, owner: Member, lobby: Lobby): Result {
  const stored = findUnlockedRoom(lobby, id);
  if (!stored.ok) return refuse(`that table ${stored.reason}`);
  const deleted = lobby.setFile(id, null);
  owner.archive.reload();
  return deleted.ok ? OK : refuse(`that table could not be deleted: ${deleted.reason}`);
}

/** Finds a stored room that no other process has open. Errors lack a subject, as in "is no longer there". */
function findUnlockedRoom(lobby: Lobby, id: string): Result<HomeRoom> {
  const stored = readHomeRooms(lobby.options).find((one) => one.id === id && one.data.save === null);
  if (stored === undefined) return refuse('is no longer there');
  const lock = lobby.options.roomFiles?.lock(id);
  lock?.release();
  return lock === null ? refuse('is open in another window') : ok(stored);
}

/** Restores a room that was hosted from this machine, with its owner back in their seat and any game paused. */
export function reopenAtHome(lobby: Lobby, owner: Member, { id, data }: HomeRoom): Result<Room> {
  const restored = lobby.restore(id, { ...data, isPaused: data.save !== null, emptySince: null, host: null });
  if (!restored.ok) return restored;
  restored.value.seating.open(owner);
  rejoinAwaySeat(lobby, owner, (room) => room === restored.value);
  return restored;
}

/** Returns the error for opening a saved game that another copy of the program is hosting for friends. */
export function hostedElsewhere(saveId: string): Result<never> {
  return refuse(`game ${saveId} is being hosted in another window`);
}

/**
 * Unlinks a saved game from the online room that hosted it, before the game is resumed locally. Returns whether there
 * was such a room. In local play, one person can see every hand, move for everyone, and look ahead by undoing, so the
 * game must never go back online.
 *
 * Playing a copy of the save would reveal the same secrets. A copy has a different id but the same random seed, so this
 * function unlinks every room whose game has that seed.
 */
export function detachFromRooms(lobby: Lobby, { seed }: SavedGame): Result<boolean> {
  const { saves, clock } = lobby.options;
  const rooms = readHomeRooms(lobby.options).filter(
    ({ data: { save } }) => save !== null && saves.readUnfinished(save)?.seed === seed,
  );
  for (const { id, data } of rooms) {
    if (saves.isOpenElsewhere(data.save ?? '')) return hostedElsewhere(data.save ?? '');
    const chat = [...data.chat, { speaker: null, text: 'The last game went on at one keyboard.' }];
    if (!lobby.setFile(id, { ...data, chat, save: null, emptySince: clock.now() }).ok)
      return refuse("this game cannot leave its table, because the table's file cannot be written");
  }
  return ok(rooms.length > 0);
}
