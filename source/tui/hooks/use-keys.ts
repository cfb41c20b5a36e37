import { useStdin } from 'ink';
import { useLayoutEffect } from 'react';
import { inputListenersOf } from '../../terminal/input/input-listeners.ts';
import { type Input, isKey, type Key } from '../../terminal/input/keys.ts';
import { useStableHandler } from './use-stable-handler.ts';
import { useViewport } from './use-viewport.ts';

/** Calls a handler for each key press, paste and mouse event, unless the component is hidden or its input disabled. */
export function useInputEvents(handler: (input: Input) => void): void {
  const { stdin } = useStdin();
  const { isActive } = useViewport();
  const listener = useStableHandler((input: Input) => isActive && handler(input));
  // A passive effect may run only after the screen is drawn, and a key in between would go to the screen before it.
  useLayoutEffect(() => {
    const listeners = inputListenersOf(stdin).add(listener);
    return () => void listeners.delete(listener);
  }, [stdin, listener]);
}

/** Calls a handler for each key press, unless the component is hidden or its input is disabled. */
export function useKeys(handler: (key: Key) => void): void {
  useInputEvents((input) => isKey(input) && handler(input));
}
