import { type Key, useInput } from 'ink';
import { useCallback, useRef } from 'react';
import { useViewport } from './use-viewport.ts';

/** Calls a handler for each key, while the calling screen is in front. */
export function useKeys(handler: (input: string, key: Key) => void): void {
  const { isActive } = useViewport();
  // One subscription serves for good, and always reaches the handler of the latest render.
  const latest = useRef<typeof handler | null>(null);
  latest.current = isActive ? handler : null;
  useInput(useCallback((input, key) => latest.current?.(input, key), []));
}
