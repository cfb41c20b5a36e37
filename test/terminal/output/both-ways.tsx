import { Box, render } from 'ink';
import { DETACHED_TERMINAL, TerminalContext } from '../../../source/terminal/context.ts';
import { InkInput, InkOutput } from '../../../source/terminal/ink/ink-streams.ts';
import { Painter } from '../../../source/terminal/output/painter.ts';
import { OnDemandInk } from '../../support/ink.ts';
import { Screen } from '../../support/screen.ts';
import { abilitiesWith, caughtUp, pictureOfFrame, pictureOfScreen } from '../support.ts';

/** An app in stock Ink, whose tree the painter paints as well. */
export class BothWays {
  input = new InkInput();

  constructor(app, size, colors = 'true', capabilities = abilitiesWith(colors)) {
    this.output = Object.assign(new InkOutput(size), { write: (drawn) => Object.assign(this, { drawn }) });
    this.terminal = { ...DETACHED_TERMINAL, size, capabilities };
    const options = { stdin: this.input, stdout: this.output, debug: true, patchConsole: false };
    this.ink = new OnDemandInk((element) => render(element, options));
    this.painter = new Painter(this.ink.root);
    this.show(app);
  }

  /** The frame as stock Ink draws it. */
  get text() {
    this.ink.draw();
    return this.drawn;
  }

  show(app, size = this.terminal.size) {
    this.app = app;
    this.output.columns = size.columns;
    if (size !== this.terminal.size) this.terminal = { ...this.terminal, size };
    this.ink.show(
      <Box flexDirection="column">
        <TerminalContext value={this.terminal}>{app}</TerminalContext>
      </Box>,
    );
  }

  press(bytes) {
    this.input.feed(bytes);
    this.input.emit('data', bytes);
    this.show(this.app);
  }

  /** The painter's cells. */
  paint() {
    return this.painter.paint(this.terminal.size);
  }

  /** What the painter makes of the tree, and what Ink's own output makes of an emulated terminal. */
  async pictures(frame = this.paint()) {
    const screen = new Screen(() => undefined, this.terminal.size);
    const rows = this.text.split('\n').slice(0, this.terminal.size.rows);
    screen.receive(`\x1b[?7l${rows.join('\r\n')}`);
    await caughtUp(screen);
    return { painted: pictureOfFrame(frame, 'true'), stock: pictureOfScreen(screen) };
  }
}
