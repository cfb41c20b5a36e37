import { PassThrough } from 'node:stream';
import { render } from 'ink';
import { SurfaceContext } from '../source/terminal/surface.ts';

/** The baseline: the same app given to Ink with its default options, in place of the terminal layer. */
export class Session {
  backlog = 0;

  constructor(app, device) {
    const { input, output, size } = device;
    const nothing = () => undefined;
    const surface = {
      size,
      frameNumber: () => null,
      listen: () => nothing,
      notify: (listener) => listener(),
      ring: nothing,
      leave: () => this.close(),
    };
    this.device = device;
    this.ink = render(<SurfaceContext value={surface}>{app}</SurfaceContext>, {
      patchConsole: false,
      // An ssh channel needs the little that Ink asks of a terminal.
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
    });
  }

  show() {}

  hide() {}

  resize() {}

  close() {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ink.unmount();
    this.device.onEnd();
  }
}
