import type { Terminal } from '@xterm/xterm';
import type { Command } from '../lobby/protocol/commands.ts';
import { BROWSER_CAPABILITIES } from '../terminal/capabilities.ts';
import type { OpenField } from '../terminal/context.ts';
import { ALTERNATE_SCREEN, setModes } from '../terminal/modes.ts';
import type { Size } from '../terminal/output/frame.ts';
import { RemoteScreen } from '../tui/remote/remote-screen.tsx';
import type { DraftStore } from '../tui/remote/use-draft.ts';
import type { Update } from '../wire/update.ts';

/** Drafts are in the browser's storage, so that a reloaded page or another tab finds them. */
const DRAFTS: DraftStore = {
  getItem: (name) => localStorage.getItem(`draft ${name}`),
  setItem: (name, text) => localStorage.setItem(`draft ${name}`, text),
  removeItem: (name) => localStorage.removeItem(`draft ${name}`),
};

/** The callbacks through which the game's screens reach the rest of the page. */
export interface PageAppCallbacks {
  transmit(command: Command): void;
  /** Reports the open text field, or null for none. */
  onField(field: OpenField | null): void;
  /** Reports whether the game is waiting for this player. */
  onTurn(isMyTurn: boolean): void;
  /** Called when the player quits, or with the error if the screens fail. */
  onEnd(error: unknown): void;
}

/** Runs the game's screens in the page, on an xterm.js terminal. They are the same ones that any terminal shows. */
export class PageApp {
  private screen: RemoteScreen | null = null;
  private field: OpenField | null = null;

  constructor(
    private readonly terminal: Terminal,
    private readonly callbacks: PageAppCallbacks,
  ) {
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

  /** Notes that the connection is lost for now. The screens stay as they are, but take no keys. */
  pause(): void {
    this.screen?.disconnect();
  }

  /** Ends the screens. When the player comes back, new ones start from the drafts that are stored by then. */
  stop(): void {
    const { screen } = this;
    this.screen = null;
    screen?.disconnect();
    screen?.close();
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
    const { screen, callbacks } = this;
    if (!screen?.isConnected) return;
    callbacks.onField(this.field);
    callbacks.onTurn(screen.client.snapshot().room?.game?.isMyTurn === true);
  }
}
