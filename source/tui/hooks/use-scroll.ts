import { dispatch } from '../keymap.ts';
import { useInputEvents, useKeys } from './use-keys.ts';

/** Calls a handler with the number of rows to scroll for the mouse wheel, a swipe, PgUp or PgDn. Up is negative. */
export function useScroll(
  rows: { readonly notch: number; readonly page: number },
  onScroll: (by: number) => void,
): void {
  useInputEvents((input) => {
    if (input.kind === 'wheel') onScroll(input.by * rows.notch);
    if (input.kind === 'swipe') onScroll(input.by);
  });
  useKeys((key) => dispatch({ pageUp: () => onScroll(-rows.page), pageDown: () => onScroll(rows.page) }, key));
}
