import type { Send } from '../lobby/protocol/client.ts';
import type { RoomSnapshot, Snapshot } from '../lobby/protocol/snapshot.ts';

/** What a screen has of the lobby. */
export interface ClientProps {
  readonly snapshot: Snapshot;
  readonly send: Send;
}

/** What a screen inside a room has. */
export interface RoomProps extends ClientProps {
  readonly room: RoomSnapshot;
}
