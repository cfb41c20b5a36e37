import { useContext, useEffect, useRef } from 'react';
import { TerminalContext } from '../../terminal/context.ts';
import type { MouseOrPaste } from '../../terminal/keys.ts';
import { useViewport } from './use-viewport.ts';

/** Calls a handler for each click, turn of the wheel and paste, while the calling screen is in front. */
export function useMouseAndPaste(handler: (input: MouseOrPaste) => void): void {
  const { listen } = useContext(TerminalContext);
  const { isActive } = useViewport();
  // Not `useEffectEvent`, which keeps its first handler in a component that is wrapped in `memo`.
  const latest = useRef(handler);
  latest.current = handler;
  useEffect(() => (isActive ? listen((input) => latest.current(input)) : undefined), [isActive, listen]);
}
