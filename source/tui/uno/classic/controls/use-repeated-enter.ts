import { useContext, useRef } from 'react';
import { READING_MS } from '../../../../core/exposure.ts';
import { TerminalContext } from '../../../../terminal/context.ts';
import { useExposure } from '../../../hooks/use-exposure.ts';
import { useKeys } from '../../../hooks/use-keys.ts';

/**
 * Returns a function that tells whether the Enter being handled only repeats the Enter that closed a page over the
 * table, as when the key is held down or tapped twice. Any other key shows that the player has seen the table.
 */
export function useRepeatedEnter(isCovered: boolean): () => boolean {
  const { admits } = useContext(TerminalContext);
  const exposure = useExposure(isCovered);
  const mayRepeat = useRef(false);
  useKeys((key) => {
    mayRepeat.current = key.kind === 'key' && key.name === 'Enter' && (isCovered || mayRepeat.current);
  });
  return () => mayRepeat.current && !admits(exposure, READING_MS);
}
