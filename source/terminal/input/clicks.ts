import type { DOMElement } from 'ink';
import { isText, parentOf, styleOf } from '../ink/ink-internals.ts';
import type { Bounds } from '../output/layout.ts';
import type { Scene } from '../output/scene.ts';

/** The click handler of each clickable `Box`. */
export const clickHandlers = new WeakMap<DOMElement, () => void>();

/** Dispatches a click at a cell to the frontmost element there, or to its nearest ancestor that has a click handler. */
export function click(scene: Scene, x: number, y: number): void {
  const covers = ({ left, top, right, bottom }: Bounds): boolean => x >= left && x < right && y >= top && y < bottom;
  // A box with no background colour and no click handler is transparent to clicks.
  const isSolid = (element: DOMElement): boolean =>
    isText(element) || styleOf(element).backgroundColor !== undefined || clickHandlers.has(element);
  let target = scene
    .visibleNodes()
    .findLast(({ bounds, clip, element }) => covers(bounds) && covers(clip) && isSolid(element))?.element;
  while (target !== undefined && !clickHandlers.has(target)) target = parentOf(target);
  if (target !== undefined) clickHandlers.get(target)?.();
}
