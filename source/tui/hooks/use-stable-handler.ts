import { useCallback, useRef } from 'react';

/**
 * Returns a function with a stable identity that calls the latest `handler`. React's `useEffectEvent` does not serve:
 * its result cannot be passed to a child, and it keeps its first handler in a component wrapped in `memo`.
 */
export function useStableHandler<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((...args) => latest.current(...args), []);
}
