import { useContext, useEffect } from 'react';
import { TerminalContext } from '../../terminal/context.ts';
import type { MouseOrPaste } from '../../terminal/input/keys.ts';
import { useStableHandler } from './use-stable-handler.ts';
import { useViewport } from './use-viewport.ts';

/** Calls a handler for each click, turn of the wheel and paste, while the calling screen is in front. */
export function useMouseAndPaste(handler: (input: MouseOrPaste) => void): void {
  const { listen } = useContext(TerminalContext);
  const { isActive } = useViewport();
  const onInput = useStableHandler(handler);
  useEffect(() => (isActive ? listen(onInput) : undefined), [isActive, listen, onInput]);
}
