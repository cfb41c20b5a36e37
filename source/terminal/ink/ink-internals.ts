// All that this program uses of Ink beyond its documented interface. It is why package.json pins Ink's version.
import chalk from 'chalk';
import { Box, type DOMElement, type Instance, type RenderOptions, render } from 'ink';
import { createElement, createRef } from 'react';
import reconciler from '../../../node_modules/ink/build/reconciler.js';

// The painter must read a text exactly as Ink measured it for the layout.
export { default as colorize } from '../../../node_modules/ink/build/colorize.js';
export { default as squashTextNodes } from '../../../node_modules/ink/build/squash-text-nodes.js';
export { default as wrapText } from '../../../node_modules/ink/build/wrap-text.js';

// Chalk would follow this process's own output, and a server has many terminals. Each gets its colours when written.
chalk.level = 3;

/** Starts Ink with nothing in it. After each change it lays its tree out, and calls `onLayout` in place of drawing. */
export function startInk(options: RenderOptions, onLayout: () => void): { ink: Instance; root: DOMElement } {
  const box = createRef<DOMElement>();
  const ink = render(createElement(Box, { ref: box }), options);
  const root = box.current?.parentNode;
  if (root === undefined) throw new Error('Ink did not mount');
  root.onRender = onLayout;
  return { ink, root };
}

/**
 * Makes an update, and has it rendered before returning, with all others that React had put off and their effects.
 * Ink's own `rerender` would do that too, but it renders every `Box` and `Text` again, whatever `memo` says.
 */
export function renderSync(update: () => void): void {
  reconciler.flushSyncFromReconciler(update);
}
