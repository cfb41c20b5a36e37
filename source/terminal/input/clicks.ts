import type { DOMElement } from 'ink';
import { isText, parentOf, styleOf } from '../ink/ink-internals.ts';
import type { Size } from '../output/frame.ts';
import { type Bounds, placeElements } from '../output/layout.ts';

/** The click handler of each clickable `Box`. */
export const clickHandlers = new WeakMap<DOMElement, () => void>();

/** Dispatches a click at a cell to the frontmost element there, or to its nearest ancestor that has a click handler. */
export function click(root: DOMElement, size: Size, x: number, y: number): void {
  const covers = ({ left, top, right, bottom }: Bounds): boolean => x >= left && x < right && y >= top && y < bottom;
  // A box with no background colour and no click handler is transparent to clicks.
  const isSolid = (element: DOMElement): boolean =>
    isText(element) || styleOf(element).backgroundColor !== undefined || clickHandlers.has(element);
  let target = placeElements(root, size).findLast(
    (place) => covers(place) && covers(place.clip) && isSolid(place.element),
  )?.element;
  while (target !== undefined && !clickHandlers.has(target)) target = parentOf(target);
  if (target !== undefined) clickHandlers.get(target)?.();
}
