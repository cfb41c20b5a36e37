import type { Send } from '../lobby/protocol/client.ts';
import type { RoomSnapshot, Snapshot } from '../lobby/protocol/snapshot.ts';

/** The props that connect a screen to the lobby: the client's latest snapshot, and a function to send commands. */
export interface ClientProps {
  readonly snapshot: Snapshot;
  readonly send: Send;
}

/** The props of a screen that is shown while the client is in a room. */
export interface RoomProps extends ClientProps {
  readonly room: RoomSnapshot;
}
