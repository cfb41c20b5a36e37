import { createContext, useContext } from 'react';
import type { Size } from '../../terminal/output/frame.ts';

/** The size available to a screen, and whether the screen is active. Only an active screen receives input. */
export interface Viewport extends Size {
  readonly isActive: boolean;
}

/** Provides the available size, and whether input is enabled, to all the components inside it. */
export const ViewportContext = createContext<Viewport>({ columns: 80, rows: 24, isActive: true });

/** Returns the size available to the calling component, and whether it receives input. */
export function useViewport(): Viewport {
  return useContext(ViewportContext);
}
