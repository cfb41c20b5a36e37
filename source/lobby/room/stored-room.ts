import { checkOptions } from '../../core/options.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import type { RoomData } from '../../storage/room-files.ts';
import { Room, type RoomContext } from './room.ts';
import { RoomSetup } from './room-setup.ts';

/** Returns the data that is stored in a room's file. */
export function toRoomData(room: Room): RoomData {
  const { code, invitation, score, isPaused, emptySince } = room;
  const { game, options, isPrivate, isShuffled, turnSeconds } = room.setup.settings;
  return {
    code,
    invitation,
    game,
    options,
    isPrivate,
    isShuffled,
    turnSeconds,
    score,
    isPaused,
    emptySince,
    seats: room.setup.seats.map(({ name, bot, piece, claim }) => ({ name, bot, piece, claim })),
    host: room.seating.hostName,
    save: room.session?.autosave?.id ?? null,
    chat: room.chat.messages.map(({ speaker, text }) => ({ speaker, text })),
    removedKeys: room.entrance.removedKeys,
    formerHolders: room.transfers.formerHolders,
    seenHands: room.seenHands.changes,
  };
}

/** Rebuilds a room from its stored data, with every player marked as away and without its game. */
export function fromRoomData(id: string, data: RoomData, context: RoomContext): Result<Room> {
  const { code, invitation, game, isPrivate, isShuffled, turnSeconds } = data;
  const options = checkOptions(game.options, data.options);
  if (!options.ok) return refuse('its options are damaged');
  const seats = data.seats.map((seat) => ({ ...seat, member: null }));
  const setup = new RoomSetup({ game, options: options.value, isPrivate, isShuffled, turnSeconds }, seats, false);
  const room = new Room({ id, code, invitation }, setup, context);
  room.score = data.score;
  room.seating.hostRole.assign(seats.find(({ name }) => name === data.host));
  room.isPaused = data.isPaused;
  room.emptySince = data.emptySince;
  room.entrance.removedKeys = data.removedKeys;
  room.transfers.formerHolders = data.formerHolders;
  room.seenHands.changes = data.seenHands;
  for (const message of data.chat) room.chat.add(message);
  return ok(room);
}
