import type { Instance } from 'ink';
import { Component, createRef, type ReactElement, type ReactNode } from 'react';
import type { Capabilities } from '../capabilities.ts';
import { type Terminal, TerminalContext } from '../context.ts';
import { click } from '../input/clicks.ts';
import { emitInput } from '../input/input-listeners.ts';
import type { TimedInput } from '../input/input-queue.ts';
import { isKey } from '../input/keys.ts';
import type { Frame, Size } from '../output/frame.ts';
import { Painter } from '../output/painter.ts';
import { renderSync, startInk } from './ink-internals.ts';
import { InkInput, InkOutput } from './ink-streams.ts';

/** The callbacks and services that an `InkApp` needs from the code that runs it. */
export interface InkHost extends Pick<Terminal, 'isBusy' | 'ringBell' | 'alerts' | 'copy' | 'reportField' | 'leave'> {
  onFrame(): void;
  onError(error: unknown): void;
}

/** Runs an Ink app without a real terminal: it takes input events one at a time, and produces frames of cells. */
export class InkApp {
  private readonly stdin = new InkInput();
  private readonly output: InkOutput;
  private readonly ink: Instance;
  private terminal: Terminal;
  private readonly painter: Painter;
  private readonly provider = createRef<TerminalProvider>();
  private painted: Frame | null = null;
  /** The input event that is being handled, if any. */
  private current: TimedInput | null = null;
  /**
   * The time when the app was first drawn, or was last redrawn after a key press. A new button normally ignores clicks
   * for a moment, in case they were aimed at what it replaced. Buttons drawn by this time skip that delay.
   */
  private lastKeyDrawnAt = 0;

  constructor(app: ReactElement, size: Size, capabilities: Capabilities, host: InkHost) {
    this.terminal = {
      size,
      capabilities,
      isBusy: host.isBusy,
      now: () => performance.now(),
      inputTime: () => this.current?.since ?? performance.now(),
      admits: (exposure, neededMs) =>
        (this.current?.input.kind === 'click' && exposure.since <= this.lastKeyDrawnAt) ||
        exposure.admits(this.terminal.inputTime(), neededMs),
      ringBell: host.ringBell,
      alerts: host.alerts,
      copy: host.copy,
      reportField: host.reportField,
      leave: host.leave,
    };
    this.output = new InkOutput(size);
    // Debug mode stops Ink from throttling renders and from behaving differently when `CI` is set.
    const options = { debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
    const { ink, root } = startInk({ ...options, stdin: this.stdin, stdout: this.output, stderr: this.output }, () => {
      this.painted = null;
      host.onFrame();
    });
    this.ink = ink;
    this.painter = new Painter(root);
    ink.rerender(
      <TerminalProvider ref={this.provider} terminal={this.terminal} onError={host.onError}>
        {app}
      </TerminalProvider>,
    );
    this.lastKeyDrawnAt = performance.now();
  }

  /** The app's current screen, as cells. It is painted on demand, so renders that are never displayed cost little. */
  get frame(): Frame {
    this.painted ??= this.painter.paint(this.terminal.size);
    return this.painted;
  }

  /** Dispatches one input event and renders the result synchronously, so that the next event never sees stale state. */
  deliver(timed: TimedInput): void {
    const { input } = timed;
    this.current = timed;
    renderSync(() => {
      emitInput(this.stdin, input);
      // Third-party components such as `SelectInput` read Ink's stdin, so each key is also written there unchanged.
      if (isKey(input)) this.stdin.feed(input.kind === 'key' ? input.sequence : input.text);
      if (input.kind !== 'click') return;
      this.painter.scene.update(this.terminal.size);
      click(this.painter.scene, input.x, input.y);
    });
    this.current = null;
    if (isKey(input)) this.lastKeyDrawnAt = performance.now();
  }

  /** Renders the app again for a new terminal size. */
  resize(size: Size): void {
    this.output.columns = size.columns;
    this.output.rows = size.rows;
    this.terminal = { ...this.terminal, size };
    this.painted = null;
    this.renderNow();
  }

  /** Unmounts the app, which also removes Ink's process listeners. */
  close(): void {
    // Ink draws its whole tree once more when it unmounts, so the tree is emptied first.
    this.ink.rerender(null);
    this.ink.unmount();
  }

  /** Renders every update that React has put off. */
  renderNow(): void {
    renderSync(() => this.provider.current?.setState({ terminal: this.terminal }));
  }
}

interface ProviderProps {
  /** The initial value of the React context that describes the terminal. Values after a resize are component state. */
  readonly terminal: Terminal;
  readonly children: ReactNode;
  onError(error: unknown): void;
}

/** Provides the terminal context, and is an error boundary that reports errors instead of drawing Ink's stack trace. */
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
