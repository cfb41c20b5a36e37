import { createContext, useContext } from 'react';
import type { Size } from '../../terminal/output/frame.ts';

/** The part of the terminal that a screen may fill, and whether it is in front: only then does it take input. */
export interface Viewport extends Size {
  readonly isActive: boolean;
}

/** Gives the screens below it their space. */
export const ViewportContext = createContext<Viewport>({ columns: 80, rows: 24, isActive: true });

/** The space that the calling screen has. */
export function useViewport(): Viewport {
  return useContext(ViewportContext);
}
