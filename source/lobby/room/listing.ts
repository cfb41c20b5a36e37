import type { RoomListing } from '../protocol/snapshot.ts';
import type { Room } from './room.ts';

/** Returns what someone outside a room may know of it. */
export function listingOf({ id, setup, session, seating }: Room): RoomListing {
  return {
    id,
    gameId: setup.settings.game.id,
    names: setup.seats.map(({ name }) => name),
    hostName: seating.hostName,
    isPlaying: session !== null,
    isJoinable: seating.isJoinable,
  };
}
