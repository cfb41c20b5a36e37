import { useContext, useEffect, useEffectEvent } from 'react';
import type { Gesture } from '../../terminal/keys.ts';
import { SurfaceContext } from '../../terminal/surface.ts';
import { useSpace } from './use-space.ts';

/** Calls a handler for each click, turn of the wheel and paste, while the calling screen is in front. */
export function useGesture(handler: (gesture: Gesture) => void): void {
  const { listen } = useContext(SurfaceContext);
  const { isActive } = useSpace();
  const onGesture = useEffectEvent(handler);
  useEffect(() => (isActive ? listen(onGesture) : undefined), [isActive, listen]);
}
