import { createContext, useContext, useLayoutEffect, useReducer } from 'react';

type CountOverlay = (change: 1 | -1) => void;

/** Lets a page tell the game below it that it is open. Outside a game, nobody listens. */
export const OverlayContext = createContext<CountOverlay>(() => undefined);

/** Whether any page is open over the caller's game, and the value for `OverlayContext` through which it learns of them. */
export function useHasOverlay(): [hasOverlay: boolean, countOverlay: CountOverlay] {
  const [overlays, countOverlay] = useReducer((count: number, change: number) => count + change, 0);
  return [overlays > 0, countOverlay];
}

/** Counts the caller as a page that is open over the game, which then waits. */
export function useOverlay(): void {
  const countOverlay = useContext(OverlayContext);
  useLayoutEffect(() => {
    countOverlay(1);
    return () => countOverlay(-1);
  }, [countOverlay]);
}
