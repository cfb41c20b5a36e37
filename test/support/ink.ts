import { Box } from 'ink';
import { Component, createElement, createRef } from 'react';
import { onTestFinished } from 'vitest';
import { renderSync } from '../../source/terminal/ink/ink-internals.ts';

/** Holds an app in its state. Replacing the app this way leaves `memo` working, which Ink's `rerender` does not. */
class AppHolder extends Component {
  state = { app: null };

  render() {
    return this.state.app;
  }
}

/**
 * Stock Ink, made to draw a frame only when a test asks for one. Ink normally draws after every render, which costs
 * more than the render itself, and tests read few of those frames.
 */
export class OnDemandInk {
  holder = createRef();
  isStale = true;

  /** `render` starts Ink on an element. Ink is unmounted when the test ends. */
  constructor(render) {
    const box = createRef();
    this.instance = render(createElement(Box, { ref: box }));
    this.root = box.current.parentNode;
    this.drawNow = this.root.onRender;
    this.root.onRender = () => {
      this.isStale = true;
      this.afterRender?.();
    };
    this.instance.rerender(createElement(AppHolder, { ref: this.holder }));
    onTestFinished(() => this.close());
  }

  /** Renders an app, by default the current one, together with every update that React has put off. */
  show(app = this.holder.current?.state.app) {
    renderSync(() => this.holder.current?.setState({ app }));
  }

  /** Has Ink write the current frame to its output, unless it already has. */
  draw() {
    if (this.isStale) this.drawNow();
    this.isStale = false;
  }

  /** Unmounts Ink. The tree is emptied first, because Ink draws it once more when it unmounts. */
  close() {
    this.show(null);
    this.instance.unmount();
    this.instance.cleanup();
  }
}
