import { useCallback, useRef } from 'react';

/**
 * A function that stays the same from render to render, and calls the handler of the latest one. `useEffectEvent`
 * cannot be passed to a child, and keeps its first handler in a component that is wrapped in `memo`.
 */
export function useStableHandler<Args extends unknown[]>(handler: (...args: Args) => void): (...args: Args) => void {
  const latest = useRef(handler);
  latest.current = handler;
  return useCallback((...args) => latest.current(...args), []);
}
