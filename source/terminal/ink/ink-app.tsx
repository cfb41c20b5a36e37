import type { DOMElement, Instance } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import type { Capabilities } from '../capabilities.ts';
import { type Terminal, TerminalContext } from '../context.ts';
import { click } from '../input/clicks.ts';
import { emitInput } from '../input/input-listeners.ts';
import type { TimedInput } from '../input/input-queue.ts';
import { isKey, type KeyName } from '../input/keys.ts';
import type { Frame, Size } from '../output/frame.ts';
import { paint } from '../output/painter.ts';
import type { RedrawQueue } from '../redraw-queue.ts';
import { renderSync, startInk } from './ink-internals.ts';
import { InkInput, InkOutput } from './ink-streams.ts';

const ARROWS: readonly KeyName[] = ['↑', '↓', '←', '→'];

/** What an Ink app needs from its session. */
export interface InkHost extends Pick<Terminal, 'ringBell' | 'copy' | 'reportField' | 'leave'> {
  readonly redraws: RedrawQueue | undefined;
  onFrame(): void;
  onError(error: unknown): void;
}

/** An Ink app on streams of our own: inputs go in one at a time, and whole frames of cells come out. */
export class InkApp {
  private readonly stdin = new InkInput();
  private readonly output: InkOutput;
  private readonly ink: Instance;
  private terminal: Terminal;
  private readonly root: DOMElement;
  private readonly provider = createRef<TerminalProvider>();
  private painted: Frame | null = null;
  /** Listeners that have yet to hear of a change from elsewhere. */
  private readonly pendingListeners = new Set<() => void>();
  private isDelivering = false;
  private lastInput: TimedInput | null = null;
  /** When the first screen or the result of the latest key was drawn. No click can have been on its way then. */
  private lastKeyDrawnAt = 0;

  constructor(app: ReactElement, size: Size, capabilities: Capabilities, host: InkHost) {
    this.terminal = {
      size,
      capabilities,
      notify: (listener) => {
        if (this.isDelivering || host.redraws === undefined) listener();
        else {
          this.pendingListeners.add(listener);
          host.redraws.add(this.catchUp);
        }
      },
      now: () => performance.now(),
      inputTime: () => this.lastInput?.since ?? performance.now(),
      admits: (exposure, neededMs) =>
        (this.lastInput?.input.kind === 'click' && exposure.since <= this.lastKeyDrawnAt) ||
        exposure.admits(this.terminal.inputTime(), neededMs),
      ringBell: host.ringBell,
      copy: host.copy,
      reportField: host.reportField,
      leave: host.leave,
    };
    this.output = new InkOutput(size);
    // In debug mode Ink neither throttles nor minds CI.
    const options = { debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
    const { ink, root } = startInk({ ...options, stdin: this.stdin, stdout: this.output, stderr: this.output }, () => {
      this.painted = null;
      host.onFrame();
    });
    this.ink = ink;
    this.root = root;
    ink.rerender(
      <TerminalProvider ref={this.provider} terminal={this.terminal} onError={host.onError}>
        {app}
      </TerminalProvider>,
    );
    this.lastKeyDrawnAt = performance.now();
  }

  /** What the screen should show. It is painted only when asked for, so changes that nobody would see cost little. */
  get frame(): Frame {
    this.painted ??= paint(this.root, this.terminal.size);
    return this.painted;
  }

  /**
   * Hands over one input, and renders its result before returning, so that the next never meets a stale screen. The input
   * meets the screen as it was drawn: changes from elsewhere that are still waiting come after it.
   */
  deliver(timed: TimedInput): void {
    const { input } = timed;
    this.lastInput = timed;
    // An arrow makes no move, and a change that came after it would only put the selection back.
    if (this.pendingListeners.size > 0 && input.kind === 'key' && ARROWS.includes(input.name)) {
      this.catchUp();
      this.renderNow();
    }
    this.isDelivering = true;
    emitInput(this.stdin, input);
    // Components from other packages, such as `SelectInput`, read Ink's stdin, so each key goes there as it arrived.
    if (isKey(input)) this.stdin.feed(input.kind === 'key' ? input.sequence : input.text);
    if (input.kind === 'click') click(this.root, this.terminal.size, input.x, input.y);
    this.isDelivering = false;
    this.catchUp();
    this.renderNow();
    if (isKey(input)) this.lastKeyDrawnAt = performance.now();
  }

  /** Lays the app out for another size. */
  resize(size: Size): void {
    this.output.columns = size.columns;
    this.output.rows = size.rows;
    this.terminal = { ...this.terminal, size };
    this.painted = null;
    this.renderNow();
  }

  /** Unmounts the app, which also removes Ink's process listeners. */
  close(): void {
    this.pendingListeners.clear();
    // Ink draws its tree once more as it goes.
    this.ink.rerender(null);
    this.ink.unmount();
  }

  private readonly catchUp = (): void => {
    for (const listener of this.pendingListeners) listener();
    this.pendingListeners.clear();
  };

  private renderNow(): void {
    renderSync(() => this.provider.current?.setState({ terminal: this.terminal }));
  }
}

interface ProviderProps {
  /** The terminal at first. A later one is set as state. */
  readonly terminal: Terminal;
  readonly children: ReactNode;
  onError(error: unknown): void;
}

/** Gives the app its terminal, and reports an error in rendering to the session, where Ink would draw a stack trace. */
class TerminalProvider extends Component<ProviderProps, { terminal: Terminal; failed: boolean }> {
  override state = { terminal: this.props.terminal, failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override componentDidCatch(error: unknown): void {
    this.props.onError(error);
  }

  override render(): ReactNode {
    return (
      <TerminalContext value={this.state.terminal}>{this.state.failed ? null : this.props.children}</TerminalContext>
    );
  }
}
