import { createContext, useContext, useLayoutEffect, useState } from 'react';
import { Exposure } from '../../core/exposure.ts';
import { TerminalContext } from '../../terminal/context.ts';
import { LeaveFieldContext } from './use-text-field.ts';
import { useViewport } from './use-viewport.ts';

/** Provides the time since the player's last move, so that a double click cannot also answer the next prompt. */
export const MovesExposureContext = createContext(new Exposure<unknown>());

/** Tracks how long a value has been on screen. The time restarts when its screen gains the focus or opens a field. */
export function useExposure<Shown>(value: Shown): Exposure<Shown> {
  const { now } = useContext(TerminalContext);
  const { isActive } = useViewport();
  const isBehindField = useContext(LeaveFieldContext) !== null;
  const [exposure] = useState(() => new Exposure<Shown>());
  useLayoutEffect(() => {
    if (isActive || isBehindField) exposure.show(value, now());
  }, [exposure, value, isActive, isBehindField, now]);
  return exposure;
}
