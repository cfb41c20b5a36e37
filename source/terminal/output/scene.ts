import { dequal } from 'dequal';
import type { DOMElement } from 'ink';
import { Display } from 'yoga-layout';
import { childrenOf, hasTextKey, isText, styleOf, textKeyOf, yogaNodeOf } from '../ink/ink-internals.ts';
import { Damage } from './damage.ts';
import type { Size } from './frame.ts';
import { type Bounds, clipOf, intersect, isSameBounds, NOWHERE } from './layout.ts';
import { type Line, textCells } from './text-cells.ts';

/** A `Box` or `Text` of Ink's tree, with all that is needed to paint it and to tell whether it has changed. */
export class SceneNode {
  children: SceneNode[] = [];
  style: DOMElement['style'] | null = null;
  /** The element's position relative to its parent, as Yoga last reported it. Null while the element is hidden. */
  offset: { readonly left: number; readonly top: number; readonly width: number; readonly height: number } | null =
    null;
  /** The element's rectangle on the screen, and the rectangle that it is clipped to. */
  bounds = NOWHERE;
  clip = NOWHERE;
  /** The rectangle that the element clips its children to, if it does. */
  ownClip: Bounds | null = null;
  /** The cells that the element itself paints, apart from its children. */
  area = NOWHERE;
  /** The cells of a `Text`, and the strings and styles that they were made from. */
  lines: readonly Line[] = [];
  textKey: readonly unknown[] = [];
  hasWideCells = false;
  readonly isText: boolean;

  constructor(readonly element: DOMElement) {
    this.isText = isText(element);
  }
}

/**
 * A copy of Ink's layout tree as it was last seen. Comparing the two finds the cells that need painting again, which
 * after most keys are few. It also saves asking Yoga about nodes that it has not laid out again, as each call is slow.
 */
export class Scene {
  /** The visible nodes that paint any cells, from back to front. */
  readonly painted: SceneNode[] = [];
  private readonly root: SceneNode;
  private screen = NOWHERE;
  private damage = new Damage(0);

  constructor(root: DOMElement) {
    this.root = new SceneNode(root);
  }

  /** Brings the copy up to date with Ink's tree. */
  update({ columns, rows }: Size): void {
    if (columns !== this.screen.right || rows !== this.screen.bottom) {
      this.screen = { left: 0, top: 0, right: columns, bottom: rows };
      this.root.children = [];
      this.root.area = NOWHERE;
      this.damage = new Damage(rows);
      this.damage.add(this.screen);
    }
    this.painted.length = 0;
    this.visit(this.root, this.screen, this.screen, true);
  }

  /** Returns what has been damaged since the last call. */
  takeDamage(): Damage {
    const { damage } = this;
    this.damage = new Damage(this.screen.bottom);
    return damage;
  }

  /** Returns every visible node, from back to front. */
  visibleNodes(node: SceneNode = this.root): SceneNode[] {
    return node.offset === null ? [] : [node, ...node.children.flatMap((child) => this.visibleNodes(child))];
  }

  private visit(node: SceneNode, parent: Bounds, clip: Bounds, mayHaveMoved: boolean): void {
    const isLaidOut = (mayHaveMoved || node.style === null) && readLayout(node);
    const { element, offset, bounds: before } = node;
    if (offset === null) {
      this.erase(node);
      return;
    }
    const [left, top] = [parent.left + offset.left, parent.top + offset.top];
    const [right, bottom] = [left + offset.width, top + offset.height];
    const isResized = right - left !== before.right - before.left;
    if (isResized || left !== before.left || top !== before.top || bottom !== before.bottom)
      node.bounds = { left, top, right, bottom };
    const isMoved = node.bounds !== before || !isSameBounds(clip, node.clip);
    node.clip = clip;
    if (node.isText) this.updateText(node, isMoved, isResized);
    else this.updateBox(node, isMoved);
    if (node.area !== NOWHERE) this.painted.push(node);
    if (node.isText) return;
    this.matchChildren(node, childrenOf(element));
    for (const child of node.children) this.visit(child, node.bounds, node.ownClip ?? clip, isLaidOut);
  }

  private updateText(node: SceneNode, isMoved: boolean, isResized: boolean): void {
    const { element, bounds, lines: before } = node;
    if (isResized || node.style === null || !hasTextKey(element, node.textKey)) {
      node.style = styleOf(element);
      node.textKey = textKeyOf(element);
      node.lines = textCells(element, bounds.right - bounds.left);
    }
    const { lines } = node;
    if (
      !isMoved &&
      (lines === before || (lines.length === before.length && lines.every((line, y) => line === before[y])))
    )
      return;
    const { left, top } = bounds;
    const right = left + Math.max(0, ...lines.map(({ length }) => length));
    node.hasWideCells = lines.some((line) => line.some(({ text }) => text === ''));
    this.setArea(node, intersect({ left, top, right, bottom: top + lines.length }, node.clip));
  }

  private updateBox(node: SceneNode, isMoved: boolean): void {
    const { style: before, bounds } = node;
    const style = styleOf(node.element);
    if (style === before && !isMoved) return;
    node.style = style;
    node.ownClip = clipOf(bounds, style, this.screen);
    const hasBorder = Boolean(style.borderStyle || before?.borderStyle);
    const looksSame = hasBorder ? dequal(style, before) : style.backgroundColor === before?.backgroundColor;
    if (isMoved || !looksSame)
      this.setArea(node, style.backgroundColor || style.borderStyle ? intersect(bounds, node.clip) : NOWHERE);
  }

  private matchChildren(node: SceneNode, elements: readonly DOMElement[]): void {
    const { children } = node;
    if (elements.length === children.length && children.every(({ element }, index) => element === elements[index]))
      return;
    let next = 0;
    node.children = elements.map((element) => {
      // A child that has moved in front of its former siblings is not looked for, and so is painted as a new one.
      const index = children.findIndex((child, place) => place >= next && child.element === element);
      for (; next <= index; next++) if (next < index) this.erase(children[next]);
      return children[index] ?? new SceneNode(element);
    });
    for (const gone of children.slice(next)) this.erase(gone);
  }

  private setArea(node: SceneNode, area: Bounds): void {
    this.damage.add(node.area);
    this.damage.add(area);
    node.area = area;
  }

  /** Damages all that a node and its children have painted, and forgets it. */
  private erase(node: SceneNode | undefined): void {
    if (node === undefined) return;
    for (const child of node.children.splice(0)) this.erase(child);
    this.setArea(node, NOWHERE);
    node.style = null;
    node.bounds = NOWHERE;
  }
}

/** Asks Yoga for a node's position if it has been laid out again, and returns whether it has. */
function readLayout(node: SceneNode): boolean {
  const yogaNode = yogaNodeOf(node.element);
  if (yogaNode === undefined || (node.style !== null && !yogaNode.hasNewLayout())) return false;
  const { left, top, width, height } = yogaNode.getComputedLayout();
  const isHidden = !(width > 0) && yogaNode.getDisplay() === Display.None;
  node.offset = isHidden ? null : { left, top, width, height };
  yogaNode.markLayoutSeen();
  return true;
}
