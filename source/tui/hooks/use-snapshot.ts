import { useSyncExternalStore } from 'react';
import type { Client } from '../../lobby/protocol/client.ts';
import type { Snapshot } from '../../lobby/protocol/snapshot.ts';

/** Returns a client's latest snapshot of the lobby, and re-renders on a change. */
export function useSnapshot(client: Client): Snapshot {
  return useSyncExternalStore(client.subscribe, client.snapshot);
}
