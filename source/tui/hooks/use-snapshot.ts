import { useCallback, useContext, useSyncExternalStore } from 'react';
import type { Client } from '../../lobby/protocol/client.ts';
import type { Snapshot } from '../../lobby/protocol/snapshot.ts';
import { TerminalContext } from '../../terminal/context.ts';

/** A client's latest snapshot. When it changes, the terminal decides how soon the screen follows. */
export function useSnapshot(client: Client): Snapshot {
  const { notify } = useContext(TerminalContext);
  const subscribe = useCallback((listener: () => void) => client.subscribe(() => notify(listener)), [client, notify]);
  return useSyncExternalStore(subscribe, client.snapshot);
}
