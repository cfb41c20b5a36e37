import { dispatch } from '../keymap.ts';
import { useKeys } from './use-keys.ts';
import { useMouseAndPaste } from './use-mouse-and-paste.ts';

/** Calls a handler with the rows that the wheel or a page key asks to scroll by. Back is negative. */
export function useScroll(
  rows: { readonly notch: number; readonly page: number },
  onScroll: (by: number) => void,
): void {
  useMouseAndPaste((input) => input.kind === 'wheel' && onScroll(input.by * rows.notch));
  useKeys((input, key) =>
    dispatch({ pageUp: () => onScroll(-rows.page), pageDown: () => onScroll(rows.page) }, input, key),
  );
}
