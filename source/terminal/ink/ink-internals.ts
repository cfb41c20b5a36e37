// Every use of Ink's undocumented modules and node fields is in this file. They are why Ink's version is pinned.
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, type RenderOptions, render } from 'ink';
import { createElement, createRef } from 'react';
import type { Node as YogaNode } from 'yoga-layout';
import reconciler from '../../../node_modules/ink/build/reconciler.js';
import squashTextNodes from '../../../node_modules/ink/build/squash-text-nodes.js';
import wrapText from '../../../node_modules/ink/build/wrap-text.js';

export { default as colorize } from '../../../node_modules/ink/build/colorize.js';

// Chalk would detect colours from this process's stdout, but a server has many terminals. So Chalk always produces true
// colour, which is reduced for each terminal when a frame is written.
chalk.level = 3;

/** Starts an empty Ink app and returns its root node. After each render, Ink calls `onLayout` instead of drawing. */
export function startInk(options: RenderOptions, onLayout: () => void): { ink: Instance; root: DOMElement } {
  const box = createRef<DOMElement>();
  const ink = render(createElement(Box, { ref: box }), options);
  const root = box.current?.parentNode;
  if (root === undefined) throw new Error('Ink did not mount');
  root.onRender = onLayout;
  return { ink, root };
}

/**
 * Runs a state update, and synchronously flushes it together with React's other pending updates and effects. Ink's own
 * `rerender` also flushes, but it renders every `Box` and `Text` again, even inside `memo`.
 */
export function renderSync(update: () => void): void {
  reconciler.flushSyncFromReconciler(update);
}

/** Whether an element of Ink's tree is a `Text`, as opposed to a `Box`. */
export function isText(element: DOMElement): boolean {
  return element.nodeName === 'ink-text';
}

/** Returns the parent of an element in Ink's tree, or undefined for the root. */
export function parentOf(element: DOMElement): DOMElement | undefined {
  return element.parentNode;
}

/** Returns the `Box` and `Text` elements directly inside a `Box`. */
export function childrenOf({ childNodes }: DOMElement): readonly DOMElement[] {
  return childNodes.every(isElement) ? childNodes : childNodes.filter(isElement);
}

function isElement(node: DOMElement['childNodes'][number]): node is DOMElement {
  return node.nodeName !== '#text';
}

/** Returns the style props of an element in Ink's tree, such as its border and background colour. */
export function styleOf(element: DOMElement): DOMElement['style'] {
  return element.style;
}

/** Returns the Yoga (flexbox) node that holds the computed position and size of an element in Ink's tree. */
export function yogaNodeOf(element: DOMElement): YogaNode | undefined {
  return element.yogaNode;
}

/** Returns the lines of a `Text` with ANSI style codes. With a `width`, they are wrapped or truncated as Ink does. */
export function linesOf(text: DOMElement, width?: number): string[] {
  const whole = squashTextNodes(text);
  const fitted = width === undefined ? whole : wrapText(whole, width, text.style.textWrap ?? 'wrap');
  return fitted === '' ? [] : fitted.split('\n').map((line, y) => text.internal_transform?.(line, y) ?? line);
}

/**
 * Returns the strings and style functions of a `Text`, which together decide its cells. A `Text` creates a new style
 * function on every render, so an identical function means identical styles.
 */
export function textKeyOf(text: DOMElement): unknown[] {
  const key: unknown[] = [text.internal_transform];
  for (const child of text.childNodes) key.push(child.nodeName === '#text' ? child.nodeValue : textKeyOf(child));
  return key;
}

/** Returns whether a `Text` still has the strings and style functions that `textKeyOf` gave, without listing them. */
export function hasTextKey({ childNodes, internal_transform }: DOMElement, key: unknown): boolean {
  if (!Array.isArray(key) || key.length !== childNodes.length + 1 || key[0] !== internal_transform) return false;
  return childNodes.every((child, index) =>
    child.nodeName === '#text' ? child.nodeValue === key[index + 1] : hasTextKey(child, key[index + 1]),
  );
}
