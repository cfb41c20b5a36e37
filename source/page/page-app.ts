import type { Command } from '../lobby/protocol/commands.ts';
import { BROWSER_CAPABILITIES } from '../terminal/capabilities.ts';
import type { OpenField } from '../terminal/context.ts';
import { ALTERNATE_SCREEN, setModes } from '../terminal/modes.ts';
import type { Size } from '../terminal/output/frame.ts';
import { RemoteScreen } from '../tui/remote/remote-screen.tsx';
import type { DraftStore } from '../tui/remote/use-draft.ts';
import type { Update } from '../wire/update.ts';
import { element } from './elements.ts';
import { openTerminal } from './terminal.ts';
import { TouchControls } from './touch.ts';

/** Drafts are in the browser's storage, so that a reloaded page or another tab finds them. */
const DRAFTS: DraftStore = {
  getItem: (name) => localStorage.getItem(`draft ${name}`),
  setItem: (name, text) => localStorage.setItem(`draft ${name}`, text),
  removeItem: (name) => localStorage.removeItem(`draft ${name}`),
};

/** The callbacks through which the game's screens reach the rest of the page. */
export interface PageAppCallbacks {
  transmit(command: Command): void;
  /** Called whenever the player presses a key, clicks or taps. */
  onActivity(): void;
  /** Called when the player quits, or with the error if the screens fail. */
  onEnd(error: unknown): void;
}

/** Runs the game's screens in the page, on an xterm.js terminal. They are the same ones that any terminal shows. */
export class PageApp {
  private screen: RemoteScreen | null = null;
  private field: OpenField | null = null;
  private readonly title = document.title;
  private readonly terminal = openTerminal(element('terminal', HTMLElement));
  private readonly touch = new TouchControls(this.terminal, element('terminal', HTMLElement));

  constructor(private readonly callbacks: PageAppCallbacks) {
    const { terminal } = this;
    terminal.onData(callbacks.onActivity);
    terminal.write(ALTERNATE_SCREEN + setModes(true));
    terminal.onData((keys) => this.screen?.isConnected && this.screen.receive(new TextEncoder().encode(keys)));
    terminal.onResize(() => this.screen?.resize(this.size));
  }

  /** Takes in an update from the server, and starts the screens at the first. */
  update(update: Update): void {
    const wasConnected = this.screen?.isConnected;
    this.screen ??= this.start();
    this.screen.update(update);
    if (!wasConnected) this.report();
  }

  /** Gives the screens the keyboard focus. */
  focus(): void {
    this.terminal.focus();
  }

  /** Notes that the connection is lost for now. The screens stay as they are, but take no keys. */
  pause(): void {
    this.screen?.disconnect();
    this.touch.showField(null);
    document.title = `Reconnecting… · ${this.title}`;
  }

  /** Ends the screens. When the player comes back, new ones start from the drafts that are stored by then. */
  stop(): void {
    const { screen } = this;
    this.screen = null;
    screen?.disconnect();
    screen?.close();
    this.touch.showField(null);
    document.title = this.title;
  }

  private get size(): Size {
    return { columns: this.terminal.cols, rows: this.terminal.rows };
  }

  private start(): RemoteScreen {
    const { terminal, callbacks } = this;
    const nothing = (): void => undefined;
    const screen: RemoteScreen = new RemoteScreen({
      output: {
        writable: true,
        writableNeedDrain: false,
        write: (text) => terminal.write(text),
        on: nothing,
        off: nothing,
      },
      size: this.size,
      capabilities: BROWSER_CAPABILITIES,
      mouse: true,
      drafts: DRAFTS,
      transmit: callbacks.transmit,
      onField: (field) => {
        this.field = field;
        // A field whose text changes is reported as closed and then as open. Acting on the first report would dismiss a
        // phone's keyboard, so only the last one counts.
        queueMicrotask(() => this.report());
      },
      onEnd: (error) => screen === this.screen && callbacks.onEnd(error),
    });
    screen.client.subscribe(() => this.report());
    return screen;
  }

  private report(): void {
    const { screen, title } = this;
    if (!screen?.isConnected) return;
    this.touch.showField(this.field);
    document.title = screen.client.snapshot().room?.game?.isMyTurn ? `● Your turn · ${title}` : title;
  }
}
