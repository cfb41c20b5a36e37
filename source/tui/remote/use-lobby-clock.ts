import { createContext, useContext } from 'react';

/** Provides the lobby's clock. A browser's own clock may be minutes away from the server's. */
export const LobbyClockContext = createContext(() => Date.now());

/** Returns the function that reads the lobby's clock, on which a snapshot's deadlines are given. */
export function useLobbyClock(): () => number {
  return useContext(LobbyClockContext);
}
