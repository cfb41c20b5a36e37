import { type Key, useInput } from 'ink';
import { useStableHandler } from './use-stable-handler.ts';
import { useViewport } from './use-viewport.ts';

/** Calls a handler for each key, while the calling screen is in front. */
export function useKeys(handler: (input: string, key: Key) => void): void {
  const { isActive } = useViewport();
  // One subscription serves for good.
  useInput(useStableHandler((input: string, key: Key) => isActive && handler(input, key)));
}
