import type { Command } from '../lobby/protocol/commands.ts';
import { AppDriver } from '../terminal/app-driver.ts';
import { BROWSER_CAPABILITIES } from '../terminal/capabilities.ts';
import type { OpenField } from '../terminal/context.ts';
import type { Input } from '../terminal/input/keys.ts';
import { RemoteScreen } from '../tui/remote/remote-screen.tsx';
import type { DraftStore } from '../tui/remote/use-draft.ts';
import type { Update } from '../wire/update.ts';
import { unlockSound } from './display/alerts.ts';
import { PageDisplay } from './display/page-display.ts';
import { element } from './elements.ts';
import { namedKey } from './input/keyboard.ts';
import { Pointer } from './input/pointer.ts';
import { TextBox } from './input/text-box.ts';

/** The media query for touch screens, as in page.css. */
const TOUCH = matchMedia('(pointer: coarse)');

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

/** Runs the game's screens in the page. They are the same ones that any terminal shows. */
export class PageApp {
  private screen: RemoteScreen<AppDriver> | null = null;
  private field: OpenField | null = null;
  private readonly title = document.title;
  private readonly box = element('terminal', HTMLElement);
  private readonly textBox = new TextBox(this.box, TOUCH.matches, (input) => this.receive(input));
  private readonly display = new PageDisplay(this.box, TOUCH.matches, (field) => {
    this.field = field;
    // A field that is drawn again is reported as closed and then as open. Acting on the first report would dismiss a
    // phone's keyboard, so only the last one counts.
    queueMicrotask(() => this.report());
  });

  constructor(private readonly callbacks: PageAppCallbacks) {
    const { display, textBox } = this;
    new Pointer(this.box, display, (input) => this.receive(input));
    // Some browsers shrink the page for the keyboard. The cells then stay as they are, and the page scrolls to the box.
    const refit = (): void => {
      const { columns, rows, cell } = display.grid;
      const isSameWidth = Math.abs(columns * cell.width - this.box.clientWidth) < 1;
      if (textBox.isTyping && isSameWidth && this.box.clientHeight < rows * cell.height) return;
      const grid = display.refit();
      this.screen?.resize(grid);
    };
    addEventListener('resize', refit);
    textBox.onBlur(() => TOUCH.matches && refit());
    TOUCH.addEventListener('change', () => this.report());
  }

  /** Takes in an update from the server, and starts the screens at the first. */
  update(update: Update): void {
    const wasConnected = this.screen?.isConnected;
    this.screen ??= this.start();
    this.screen.update(update);
    if (!wasConnected) this.report();
  }

  /** Goes back a screen, as Esc does. */
  goBack(): void {
    this.deliver(namedKey('Esc'));
  }

  /** Gives the screens the keyboard focus. */
  focus(): void {
    this.textBox.focus();
  }

  /** Notes that the connection is lost for now. The screens stay as they are, but take no keys. */
  pause(): void {
    this.screen?.disconnect();
    this.textBox.show(null);
    document.title = `Reconnecting… · ${this.title}`;
  }

  /** Ends the screens. When the player comes back, new ones start from the drafts that are stored by then. */
  stop(): void {
    const { screen } = this;
    this.screen = null;
    screen?.disconnect();
    screen?.close();
    this.textBox.show(null);
    document.title = this.title;
  }

  /** Hands an input event to the screens, and returns true, unless they are offline. */
  private receive(input: Input): boolean {
    this.callbacks.onActivity();
    unlockSound();
    if (input.kind === 'click') this.focus();
    return this.deliver(input);
  }

  private deliver(input: Input): boolean {
    const driver = this.screen?.isConnected ? this.screen.driver : null;
    driver?.enqueue([input]);
    return driver !== null;
  }

  private start(): RemoteScreen<AppDriver> {
    const { display, callbacks } = this;
    const capabilities = { ...BROWSER_CAPABILITIES, isTouch: TOUCH.matches };
    const screen: RemoteScreen<AppDriver> = new RemoteScreen({
      size: display.grid,
      startDriver: (app, options) => new AppDriver(app, display, { ...options, capabilities, mouse: true }),
      drafts: DRAFTS,
      transmit: callbacks.transmit,
      onEnd: (error) => screen === this.screen && callbacks.onEnd(error),
    });
    screen.client.subscribe(() => this.report());
    return screen;
  }

  private report(): void {
    const { screen, title } = this;
    if (!screen?.isConnected) return;
    // A laptop that is folded into a tablet needs other screens. Drafts and the seat outlast a reload, which waits for
    // a connection because the page could not be fetched without one.
    if (TOUCH.matches !== this.display.isTouch) location.reload();
    this.textBox.show(this.field);
    document.title = screen.client.snapshot().room?.game?.isMyTurn ? `● Your turn · ${title}` : title;
  }
}
