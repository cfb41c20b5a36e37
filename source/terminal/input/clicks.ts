import type { DOMElement } from 'ink';
import { isText, parentOf, styleOf } from '../ink/ink-internals.ts';
import type { Size } from '../output/frame.ts';
import { type Bounds, placeElements } from '../output/layout.ts';

/** What a click on a box does. */
export const clickHandlers = new WeakMap<DOMElement, () => void>();

/** Clicks whatever shows at a cell: the frontmost thing there, or else the nearest box around it that has a handler. */
export function click(root: DOMElement, { columns, rows }: Size, x: number, y: number): void {
  const covers = ({ left, top, right, bottom }: Bounds): boolean => x >= left && x < right && y >= top && y < bottom;
  // A box with neither a fill nor a handler lets a click through to what is behind it.
  const isSolid = (element: DOMElement): boolean =>
    isText(element) || styleOf(element).backgroundColor !== undefined || clickHandlers.has(element);
  let target = placeElements(root, { left: 0, top: 0, right: columns, bottom: rows }).findLast(
    (place) => covers(place) && covers(place.clip) && isSolid(place.element),
  )?.element;
  while (target !== undefined && !clickHandlers.has(target)) target = parentOf(target);
  if (target !== undefined) clickHandlers.get(target)?.();
}
