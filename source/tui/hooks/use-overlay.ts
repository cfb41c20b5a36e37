import { createContext, useContext, useLayoutEffect, useReducer } from 'react';

type CountOverlay = (change: 1 | -1) => void;

/** Provides the callback through which a page reports that it covers the game. Outside a game it does nothing. */
export const OverlayContext = createContext<CountOverlay>(() => undefined);

/** Returns whether a page such as help covers the game, and the `OverlayContext` callback that counts such pages. */
export function useHasOverlay(): [hasOverlay: boolean, countOverlay: CountOverlay] {
  const [overlays, countOverlay] = useReducer((count: number, change: number) => count + change, 0);
  return [overlays > 0, countOverlay];
}

/** Registers the calling component as a page that covers the game, which pauses the game while it is mounted. */
export function useOverlay(): void {
  const countOverlay = useContext(OverlayContext);
  useLayoutEffect(() => {
    countOverlay(1);
    return () => countOverlay(-1);
  }, [countOverlay]);
}
