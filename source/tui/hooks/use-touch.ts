import { useContext } from 'react';
import { TerminalContext } from '../../terminal/context.ts';
import type { BoxSize } from './use-box-size.ts';

/** The least size of a target for a finger, in cells. The page's cells make that 45 pixels or more each way. */
export const TARGET: BoxSize = { width: 6, height: 3 };

/** The way in which a touch screen is held. */
export type Orientation = 'upright' | 'sideways';

/** The width from which a touch screen has room for two columns of content. */
const MIN_SIDEWAYS_COLUMNS = 80;

/** Returns whether the terminal is a touch screen. */
export function useIsTouch(): boolean {
  return useContext(TerminalContext).capabilities.isTouch === true;
}

/** Returns how the touch screen is held, or null if the terminal is not one. */
export function useOrientation(): Orientation | null {
  const { capabilities, size } = useContext(TerminalContext);
  if (!capabilities.isTouch) return null;
  return size.columns >= Math.max(MIN_SIDEWAYS_COLUMNS, 2 * size.rows) ? 'sideways' : 'upright';
}

/** Returns the height of a button or of a list's item: one row, or more for a finger. */
export function useTargetRows(): number {
  return useIsTouch() ? TARGET.height : 1;
}
