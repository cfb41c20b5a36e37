import { useCallback, useContext, useSyncExternalStore } from 'react';
import { TerminalContext } from '../../terminal/context.ts';

/** A value from outside React. When it changes, the terminal decides how soon the screen follows. */
export function useStore<Value>(
  subscribe: ((listener: () => void) => () => void) | undefined,
  read: () => Value,
): Value {
  const { notify } = useContext(TerminalContext);
  const follow = useCallback(
    (listener: () => void) => subscribe?.(() => notify(listener)) ?? (() => undefined),
    [subscribe, notify],
  );
  return useSyncExternalStore(follow, read);
}
