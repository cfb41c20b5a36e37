import { useCallback, useContext, useSyncExternalStore } from 'react';
import type { Client } from '../../lobby/protocol/client.ts';
import type { Snapshot } from '../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';

/** Returns a lobby client's latest snapshot, and renders again when it changes, at a time that the terminal chooses. */
export function useSnapshot(client: Client): Snapshot {
  const { notify } = useContext(TerminalContext);
  const subscribe = useCallback((listener: () => void) => client.subscribe(() => notify(listener)), [client, notify]);
  return useSyncExternalStore(subscribe, client.snapshot);
}
