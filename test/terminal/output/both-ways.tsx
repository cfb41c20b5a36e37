import { Box, render } from 'ink';
import { createRef } from 'react';
import { onTestFinished } from 'vitest';
import { TerminalContext } from '../../../source/terminal/context.ts';
import { InkInput, InkOutput } from '../../../source/terminal/ink/ink-streams.ts';
import { paint } from '../../../source/terminal/output/painter.ts';
import { Screen } from '../../support/screen.ts';
import { abilitiesWith, caughtUp, pictureOfFrame, pictureOfScreen } from '../support.ts';

/** An app in stock Ink, whose tree the painter paints as well. */
export class BothWays {
  box = createRef();
  input = new InkInput();

  constructor(app, size, colors = 'true') {
    this.app = app;
    this.output = Object.assign(new InkOutput(size), { write: (text) => Object.assign(this, { text }) });
    const nothing = () => undefined;
    const notify = (listener) => listener();
    this.terminal = {
      size,
      capabilities: abilitiesWith(colors),
      notify,
      now: () => 0,
      inputTime: () => 0,
      admits: () => true,
      ringBell: nothing,
      reportField: nothing,
      copy: nothing,
    };
    this.ink = render(this.tree(), { stdin: this.input, stdout: this.output, debug: true, patchConsole: false });
    onTestFinished(() => this.close());
  }

  tree() {
    return (
      <Box ref={this.box} flexDirection="column">
        <TerminalContext value={this.terminal}>{this.app}</TerminalContext>
      </Box>
    );
  }

  show(app, size = this.terminal.size) {
    this.app = app;
    this.output.columns = size.columns;
    if (size !== this.terminal.size) this.terminal = { ...this.terminal, size };
    this.ink.rerender(this.tree());
  }

  press(bytes) {
    this.input.feed(bytes);
    this.input.emit('data', bytes);
    this.show(this.app);
  }

  /** The painter's cells. */
  paint() {
    return paint(this.box.current.parentNode, this.terminal.size);
  }

  /** What the painter makes of the tree, and what Ink's own output makes of an emulated terminal. */
  async pictures(frame = this.paint()) {
    const screen = new Screen(() => undefined, this.terminal.size);
    const rows = this.text.split('\n').slice(0, this.terminal.size.rows);
    screen.receive(`\x1b[?7l${rows.join('\r\n')}`);
    await caughtUp(screen);
    return { painted: pictureOfFrame(frame, 'true'), stock: pictureOfScreen(screen) };
  }

  close() {
    if (this.box.current === null) return;
    this.ink.rerender(null);
    this.ink.unmount();
  }
}
