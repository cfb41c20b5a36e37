import { PassThrough } from 'node:stream';
import chalk from 'chalk';
import { render, useInput } from 'ink';
import { TerminalContext } from '../source/terminal/context.ts';

/** Ink puts its input into raw mode, and exits on Ctrl+C, only while some component calls `useInput`. */
function RawMode() {
  useInput(() => undefined);
  return null;
}

/** The benchmark's baseline: runs the same app with Ink's default `render`, in place of the real terminal driver. */
export class TerminalDriver {
  constructor(app, options) {
    const { input, output, size, capabilities } = options;
    chalk.level = capabilities.colors === 'true' ? 3 : 2;
    const nothing = () => undefined;
    const terminal = {
      size,
      capabilities,
      notify: (listener) => listener(),
      now: () => 0,
      inputTime: () => 0,
      admits: () => true,
      ringBell: nothing,
      reportField: nothing,
      copy: nothing,
      leave: () => this.close(),
    };
    this.options = options;
    this.ink = render(
      <TerminalContext value={terminal}>
        <RawMode />
        {app}
      </TerminalContext>,
      {
        patchConsole: false,
        // An ssh channel is not a TTY, so it is given stubs for the TTY methods that Ink calls.
        stdin: input.isTTY
          ? input
          : Object.assign(input.pipe(new PassThrough()), {
              isTTY: true,
              setRawMode: nothing,
              ref: nothing,
              unref: nothing,
            }),
        stdout: output.isTTY
          ? output
          : Object.assign(new PassThrough(), {
              isTTY: true,
              ...size,
              write: (text) => output.write(text.replaceAll('\n', '\r\n')),
            }),
      },
    );
  }

  show() {}

  hide() {}

  resize() {}

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ink.unmount();
    this.options.onEnd();
  }
}
