import { useContext, useRef } from 'react';
import { READING_MS } from '../../../../core/exposure.ts';
import { TerminalContext } from '../../../../terminal/context.ts';

/** Returns a handler that acts only on the first of a run of presses, as when a key is held down or tapped twice. */
export function useSinglePress(handler: () => void): () => void {
  const { inputTime } = useContext(TerminalContext);
  const lastPress = useRef(Number.NEGATIVE_INFINITY);
  return () => {
    const isFirst = inputTime() - lastPress.current >= READING_MS;
    lastPress.current = inputTime();
    if (isFirst) handler();
  };
}
