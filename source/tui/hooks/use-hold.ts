import { useEffect } from 'react';

/** Makes the bots wait for as long as something covers the table. `hold` must stay the same function. */
export function useHold(isCovered: boolean, hold: () => () => void): void {
  useEffect(() => (isCovered ? hold() : undefined), [isCovered, hold]);
}
