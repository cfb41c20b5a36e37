import { type Instance, render } from 'ink';
import { Component, type ReactElement, type ReactNode } from 'react';
import { type Terminal, TerminalContext } from './context.ts';
import { type Frame, readFrame, type Size } from './frame.ts';
import { InkInput, InkOutput } from './ink-streams.ts';
import type { Input, KeyName, MouseOrPaste } from './keys.ts';
import type { RedrawQueue } from './redraw-queue.ts';

/** The one spelling of each key that Ink reads rightly and at once. It would hold a bare Esc back, and take DEL for Delete. */
const INK_KEY_CODES: Partial<Record<KeyName, string>> = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageUp: '\x1b[5~',
  pageDown: '\x1b[6~',
  delete: '\x1b[3~',
  escape: '\x1b[27u',
  enter: '\r',
  tab: '\t',
  backspace: '\b',
};

/** What an Ink app needs from its session. */
export interface InkHost extends Pick<Terminal, 'ringBell' | 'leave'> {
  readonly redraws: RedrawQueue | undefined;
  onFrame(): void;
  onError(error: unknown): void;
}

/** An Ink app on streams of our own: inputs go in one at a time, and whole frames of cells come out. */
export class InkApp {
  /** What the screen should show. */
  frame: Frame = [];
  private readonly keys = new InkInput();
  private readonly output: InkOutput;
  private readonly listeners = new Set<(input: MouseOrPaste) => void>();
  private readonly ink: Instance;
  private terminal: Terminal;
  private frames = 0;
  /** Listeners that have yet to hear of a change from elsewhere. */
  private readonly pendingListeners = new Set<() => void>();
  private isDelivering = false;

  constructor(
    private readonly app: ReactElement,
    size: Size,
    private readonly host: InkHost,
  ) {
    this.terminal = {
      size,
      frameNumber: () => this.frames,
      listen: (listener) => {
        this.listeners.add(listener);
        return () => this.listeners.delete(listener);
      },
      notify: (listener) => {
        if (this.isDelivering || host.redraws === undefined) listener();
        else {
          this.pendingListeners.add(listener);
          host.redraws.add(this.catchUp);
        }
      },
      ringBell: host.ringBell,
      leave: host.leave,
    };
    this.output = new InkOutput(size, (text) => {
      this.frame = readFrame(text, this.frame, this.terminal.size);
      this.frames++;
      host.onFrame();
    });
    // In debug mode Ink writes every frame whole, with no erasing or throttling, even under CI.
    const options = { debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
    this.ink = render(this.tree(), { ...options, stdin: this.keys, stdout: this.output, stderr: this.output });
  }

  /** Hands over one input, and renders its result before returning, so that the next never meets a stale screen. */
  deliver(input: Input): void {
    if (this.pendingListeners.size > 0) {
      this.catchUp();
      this.renderNow();
    }
    this.isDelivering = true;
    if (input.kind === 'key') this.keys.feed(INK_KEY_CODES[input.name] ?? '');
    else if (input.kind === 'text') this.keys.feed(input.text);
    else for (const listener of [...this.listeners]) listener(input);
    this.isDelivering = false;
    this.renderNow();
  }

  /** Lays the app out for another size. */
  resize(size: Size): void {
    this.output.columns = size.columns;
    this.output.rows = size.rows;
    this.terminal = { ...this.terminal, size };
    // A number is left out, so that no line keeps cells from a frame of the old size.
    this.frames++;
    this.renderNow();
  }

  /** Unmounts the app, which also removes Ink's process listeners. */
  close(): void {
    this.pendingListeners.clear();
    this.ink.unmount();
  }

  private readonly catchUp = (): void => {
    for (const listener of this.pendingListeners) listener();
    this.pendingListeners.clear();
  };

  /** React would put updates off. Rendering again is Ink's one public way to have them, and their effects, run now. */
  private renderNow(): void {
    this.ink.rerender(this.tree());
  }

  private tree(): ReactElement {
    return (
      <ErrorBoundary onError={this.host.onError}>
        <TerminalContext value={this.terminal}>{this.app}</TerminalContext>
      </ErrorBoundary>
    );
  }
}

/** Reports an error in rendering to the session, where Ink would draw a stack trace. */
class ErrorBoundary extends Component<
  { readonly children: ReactNode; onError(error: unknown): void },
  { failed: boolean }
> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return this.state.failed ? null : this.props.children;
  }
}
