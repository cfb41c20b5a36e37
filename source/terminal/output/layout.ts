import type { DOMElement } from 'ink';
import { Display } from 'yoga-layout';
import { childrenOf, parentOf, styleOf, yogaNodeOf } from '../ink/ink-internals.ts';
import type { Size } from './frame.ts';

/** A rectangle of screen cells. `right` and `bottom` are exclusive. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The position of an element relative to its parent, with its size and visibility. */
interface Layout {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly isHidden: boolean;
}

/** A visible `Box` or `Text`, with its bounding box on the screen and its clipping rectangle. */
export interface PlacedElement extends Bounds {
  readonly element: DOMElement;
  readonly clip: Bounds;
}

const layouts = new WeakMap<DOMElement, Layout>();

/** Returns every visible element of Ink's layout tree with its screen position, from back to front. */
export function placeElements(root: DOMElement, { columns, rows }: Size): PlacedElement[] {
  const screen = { left: 0, top: 0, right: columns, bottom: rows };
  const placed: PlacedElement[] = [];
  const visit = (element: DOMElement, x: number, y: number, clip: Bounds, mayHaveMoved: boolean): void => {
    const yogaNode = yogaNodeOf(element);
    if (yogaNode === undefined) return;
    // Calls into the Yoga layout engine are slow, so layouts are cached for subtrees that it has not laid out again.
    let layout = layouts.get(element);
    const isNew = layout === undefined || (mayHaveMoved && yogaNode.hasNewLayout());
    if (layout === undefined || isNew) {
      const { left, top, width, height } = yogaNode.getComputedLayout();
      layout = { left, top, width, height, isHidden: yogaNode.getDisplay() === Display.None };
      layouts.set(element, layout);
      yogaNode.markLayoutSeen();
    }
    if (layout.isHidden) return;
    const left = x + layout.left;
    const top = y + layout.top;
    const place = { element, clip, left, top, right: left + layout.width, bottom: top + layout.height };
    placed.push(place);
    const inner = clipWithin(place, screen);
    for (const child of childrenOf(element)) visit(child, left, top, inner, isNew);
  };
  visit(root, 0, 0, screen, true);
  return placed;
}

/** Returns the screen coordinates of an element's top-left cell. */
export function positionOf(element: DOMElement): { readonly x: number; readonly y: number } {
  const parent = parentOf(element);
  const { x, y } = parent === undefined ? { x: 0, y: 0 } : positionOf(parent);
  const yogaNode = yogaNodeOf(element);
  return { x: x + (yogaNode?.getComputedLeft() ?? 0), y: y + (yogaNode?.getComputedTop() ?? 0) };
}

/** Returns the rectangle inside a box's border. */
export function insideBorder(box: PlacedElement): Bounds {
  const { borderStyle, borderLeft, borderTop, borderRight, borderBottom } = styleOf(box.element);
  if (borderStyle === undefined) return box;
  return {
    left: box.left + Number(borderLeft !== false),
    top: box.top + Number(borderTop !== false),
    right: box.right - Number(borderRight !== false),
    bottom: box.bottom - Number(borderBottom !== false),
  };
}

/** Returns the clipping rectangle for a box's children. As in Ink, only the nearest box with hidden overflow clips. */
function clipWithin(box: PlacedElement, screen: Bounds): Bounds {
  const { overflowX, overflowY } = styleOf(box.element);
  if (overflowX !== 'hidden' && overflowY !== 'hidden') return box.clip;
  const across = overflowX === 'hidden' ? insideBorder(box) : screen;
  const down = overflowY === 'hidden' ? insideBorder(box) : screen;
  return {
    left: Math.max(across.left, screen.left),
    right: Math.min(across.right, screen.right),
    top: Math.max(down.top, screen.top),
    bottom: Math.min(down.bottom, screen.bottom),
  };
}
