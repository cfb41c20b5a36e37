import { useCallback, useContext, useSyncExternalStore } from 'react';
import type { Client } from '../../lobby/protocol/client.ts';
import type { Snapshot } from '../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';

/** Returns a client's latest snapshot of the lobby, and re-renders on a change. A busy server may defer the render. */
export function useSnapshot(client: Client): Snapshot {
  const { notify } = useContext(TerminalContext);
  const subscribe = useCallback((listener: () => void) => client.subscribe(() => notify(listener)), [client, notify]);
  return useSyncExternalStore(subscribe, client.snapshot);
}
