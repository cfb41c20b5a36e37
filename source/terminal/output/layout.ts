import type { DOMElement } from 'ink';
import { parentOf, yogaNodeOf } from '../ink/ink-internals.ts';

/** A rectangle of screen cells. `right` and `bottom` are exclusive. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A rectangle with no cells. */
export const NOWHERE: Bounds = { left: 0, top: 0, right: 0, bottom: 0 };

/** Returns the cells that two rectangles share. */
export function intersect(a: Bounds, b: Bounds): Bounds {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

/** Returns whether two rectangles have the same edges. */
export function isSameBounds(a: Bounds, b: Bounds): boolean {
  return a === b || (a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom);
}

/** Returns the screen coordinates of an element's top-left cell. */
export function positionOf(element: DOMElement): { readonly x: number; readonly y: number } {
  const parent = parentOf(element);
  const { x, y } = parent === undefined ? { x: 0, y: 0 } : positionOf(parent);
  const yogaNode = yogaNodeOf(element);
  return { x: x + (yogaNode?.getComputedLeft() ?? 0), y: y + (yogaNode?.getComputedTop() ?? 0) };
}

/** Returns the rectangle inside a box's border. */
export function insideBorder(box: Bounds, style: DOMElement['style']): Bounds {
  const { borderStyle, borderLeft, borderTop, borderRight, borderBottom } = style;
  if (borderStyle === undefined) return box;
  return {
    left: box.left + Number(borderLeft !== false),
    top: box.top + Number(borderTop !== false),
    right: box.right - Number(borderRight !== false),
    bottom: box.bottom - Number(borderBottom !== false),
  };
}

/** Returns the rectangle to which a box clips its children, or null. As in Ink, only the nearest such box clips. */
export function clipOf(box: Bounds, style: DOMElement['style'], screen: Bounds): Bounds | null {
  const { overflowX, overflowY } = style;
  if (overflowX !== 'hidden' && overflowY !== 'hidden') return null;
  const { left, right } = overflowX === 'hidden' ? insideBorder(box, style) : screen;
  const { top, bottom } = overflowY === 'hidden' ? insideBorder(box, style) : screen;
  return intersect({ left, top, right, bottom }, screen);
}
