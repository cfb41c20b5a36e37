import { withBoard } from '../../core/options.ts';
import type { RoomListing } from '../protocol/snapshot.ts';
import type { Room } from './room.ts';

/** Returns what someone outside a room may know of it. A board's path is secret, so the caller names the board. */
export function listingOf({ id, setup, session, seating }: Room, shownBoard: string = ''): RoomListing {
  const { game, options } = setup.settings;
  return {
    id,
    gameId: game.id,
    options: withBoard(game, options, shownBoard),
    names: setup.seats.map(({ name }) => name),
    hostName: seating.hostName,
    isPlaying: session !== null,
    isJoinable: seating.isJoinable,
  };
}
