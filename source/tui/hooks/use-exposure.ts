import { createContext, useContext, useLayoutEffect, useState } from 'react';
import { Exposure } from '../../core/exposure.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { useViewport } from './use-viewport.ts';

/** The player's own moves. Each brings a new question, even where the buttons look the same as before. */
export const MovesExposure = createContext(new Exposure<unknown>());

/** Keeps track of since when a value has been shown. It is shown anew whenever its screen comes back to the front. */
export function useExposure<Shown>(value: Shown): Exposure<Shown> {
  const { now } = useContext(TerminalContext);
  const { isActive } = useViewport();
  const [exposure] = useState(() => new Exposure<Shown>());
  useLayoutEffect(() => {
    if (isActive) exposure.show(value, now());
  }, [exposure, value, isActive, now]);
  return exposure;
}
