import { createContext, useContext, useLayoutEffect, useState } from 'react';
import { Exposure } from '../../core/exposure.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { useViewport } from './use-viewport.ts';

/** Provides the time since the player's last move, so that a double click cannot also answer the next prompt. */
export const MovesExposureContext = createContext(new Exposure<unknown>());

/** Tracks how long a value has been on screen. The time restarts when its screen regains the input focus. */
export function useExposure<Shown>(value: Shown): Exposure<Shown> {
  const { now } = useContext(TerminalContext);
  const { isActive } = useViewport();
  const [exposure] = useState(() => new Exposure<Shown>());
  useLayoutEffect(() => {
    if (isActive) exposure.show(value, now());
  }, [exposure, value, isActive, now]);
  return exposure;
}
