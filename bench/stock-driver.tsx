import chalk from 'chalk';
import { type Instance, render, useInput } from 'ink';
import type { ReactElement } from 'react';
import { DETACHED_TERMINAL, type Terminal, TerminalContext } from '../source/terminal/context.ts';
import type { TerminalOptions } from '../source/terminal/driver.ts';

/** Ink puts its input into raw mode, and exits on Ctrl+C, only while some component calls `useInput`. */
function RawMode(): null {
  useInput(() => undefined);
  return null;
}

/** The benchmark's baseline: runs the same app with Ink's default `render`, in place of the real terminal driver. */
export class TerminalDriver {
  private readonly ink: Instance;
  private isClosed = false;

  constructor(
    app: ReactElement,
    private readonly options: TerminalOptions,
  ) {
    const { size, capabilities } = options;
    chalk.level = capabilities.colors === 'true' ? 3 : 2;
    const terminal: Terminal = { ...DETACHED_TERMINAL, size, capabilities, leave: () => this.close() };
    this.ink = render(
      <TerminalContext value={terminal}>
        <RawMode />
        {app}
      </TerminalContext>,
      { patchConsole: false },
    );
  }

  receive(): void {}

  redraw(): void {}

  resize(): void {}

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ink.unmount();
    this.options.onEnd(undefined);
  }
}
