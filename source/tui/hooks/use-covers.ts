import { createContext, useContext, useLayoutEffect, useReducer } from 'react';

type CountCover = (change: 1 | -1) => void;

/** Lets a page tell the game below it that it is covered. Outside a game, nobody listens. */
export const CoverContext = createContext<CountCover>(() => undefined);

/** Whether any page covers the caller's game, and the value for `CoverContext` through which it learns of them. */
export function useIsCovered(): [isCovered: boolean, countCover: CountCover] {
  const [covers, countCover] = useReducer((count: number, change: number) => count + change, 0);
  return [covers > 0, countCover];
}

/** Counts the caller as a page that covers the game, which then waits. */
export function useCover(): void {
  const countCover = useContext(CoverContext);
  useLayoutEffect(() => {
    countCover(1);
    return () => countCover(-1);
  }, [countCover]);
}
