import type { ReactElement } from 'react';
import type { Capabilities } from './capabilities.ts';
import type { Terminal } from './context.ts';
import { InkApp } from './ink/ink-app.tsx';
import { InputQueue, type TimedInput } from './input/input-queue.ts';
import type { Input } from './input/keys.ts';
import type { Frame, Size } from './output/frame.ts';

/** The longest time spent handling queued keys in one go, so that drawing and other players are not held up. */
const SLICE_MS = 8;

/** How long one terminal's UI may use the CPU, after being idle, before it is throttled. */
const BURST_MS = 500;

/** What shows an app's frames: a terminal, or the web page's canvas. */
export interface Display
  extends Pick<Terminal, 'ringBell' | 'copy'>,
    Partial<Pick<Terminal, 'reportField' | 'alerts'>> {
  /** Shows the app's frame soon. The frame is painted on demand, so one that is never shown costs little. */
  show(frameOf: () => Frame): void;
  /** Makes the next frame be drawn whole, on a cleared screen. */
  clear(): void;
  close(): void;
}

/** The properties and callbacks of the terminal that an `AppDriver` runs an app on. */
export interface DriverOptions {
  readonly size: Size;
  readonly capabilities: Capabilities;
  readonly mouse: boolean;
  /**
   * The ratio of idle time to CPU time that one terminal's UI must keep, so that it cannot monopolise a thread shared
   * with other terminals. Input that a throttled UI cannot keep up with is dropped.
   */
  readonly throttle?: number;
  /** Returns whether the thread is too busy with other terminals to spend time on animation. */
  readonly isBusy?: Terminal['isBusy'];
  /** Called when the user presses Ctrl+Z. Set only for a local terminal, which has a shell to suspend to. */
  readonly onSuspend?: () => void;
  /** Called once when the app ends. `error` is undefined for a normal exit. */
  onEnd(error: unknown): void;
}

/** Runs one full-screen app on a display, and hands it input events one at a time. */
export class AppDriver {
  private readonly ink: InkApp;
  private readonly queue = new InputQueue(this.options.throttle !== undefined);
  private isClosed = false;
  private isHeld = false;
  private isWorking = false;
  /**
   * On a server, many terminals share one thread, so each must rest in proportion to the CPU time that its UI uses.
   * This is the timestamp at which this terminal's rest ends and it may handle input again.
   */
  private throttledUntil = Number.NEGATIVE_INFINITY;
  private nextSize: Size | null = null;

  constructor(
    app: ReactElement,
    private readonly display: Display,
    private readonly options: DriverOptions,
  ) {
    this.ink = new InkApp(app, options.size, options.capabilities, {
      isBusy: options.isBusy ?? (() => false),
      onFrame: () => display.show(() => this.ink.frame),
      // `onError` and `leave` defer unmounting the app, as they may be called during a React render, which forbids it.
      onError: (error) => queueMicrotask(() => this.close(error)),
      leave: () => {
        this.queue.clear();
        queueMicrotask(() => this.close());
      },
      reportField: (field) => display.reportField?.(field),
      ringBell: () => display.ringBell(),
      copy: (text) => display.copy(text),
      alerts: display.alerts ?? [],
    });
    this.redraw();
  }

  /** Takes input events that arrived together. */
  enqueue(inputs: readonly Input[]): void {
    if (this.isClosed) return;
    this.queue.add(inputs, performance.now());
    if (!this.isWorking) this.work();
  }

  /** Makes input wait in its queue, or lets it go on. While it waits, the app is still drawn and resized. */
  holdInput(isHeld: boolean): void {
    const isReleased = this.isHeld && !isHeld;
    this.isHeld = isHeld;
    if (!isReleased || this.isClosed) return;
    // What the input waited for must be rendered before the input is handled.
    this.guard(() => this.ink.renderNow());
    if (!this.isWorking) this.work();
  }

  /** Discards any input that has not been handled yet. */
  dropInput(): void {
    this.queue.clear();
  }

  /** Clears the screen and draws everything again. */
  redraw(): void {
    this.display.clear();
    this.display.show(() => this.ink.frame);
  }

  /** Redraws the app at a new terminal size. Of several resizes in quick succession, only the last is drawn. */
  resize(size: Size): void {
    this.nextSize = size;
    if (!this.isWorking) this.work();
  }

  /** Unmounts the app. Further calls do nothing. */
  close(error?: unknown): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.queue.clear();
    this.display.close();
    try {
      this.ink.close();
    } finally {
      this.options.onEnd(error);
    }
  }

  private work(): void {
    const started = performance.now();
    const size = this.nextSize;
    this.isWorking = !this.isClosed && (size !== null || (!this.isHeld && this.queue.length > 0));
    if (!this.isWorking) return;
    this.nextSize = null;
    if (size !== null) {
      this.guard(() => this.ink.resize(size));
      this.redraw();
    }
    while (!this.isHeld) {
      const input = this.queue.next(started);
      if (input !== undefined) this.guard(() => this.handle(input));
      if (input === undefined || performance.now() - started > SLICE_MS) break;
    }
    const delay = this.delayAfter(started);
    if (delay > 0) setTimeout(() => this.work(), delay);
    else setImmediate(() => this.work());
  }

  /**
   * Returns how many milliseconds this terminal must wait before handling more input, so that it cannot hog a shared
   * thread. Each millisecond of work costs `throttle` milliseconds of waiting. Time already spent idle counts as
   * credit for up to `BURST_MS` of work, so ordinary typing is not delayed.
   */
  private delayAfter(started: number): number {
    const now = performance.now();
    const ratio = this.options.throttle ?? 0;
    this.throttledUntil = Math.max(this.throttledUntil, started - BURST_MS * ratio) + (now - started) * (1 + ratio);
    return ratio === 0 ? 0 : this.throttledUntil - now;
  }

  private handle(timed: TimedInput): void {
    const { input } = timed;
    const name = input.kind === 'key' ? input.name : null;
    if (name === 'Ctrl+C') this.close();
    else if (name === 'Ctrl+Z') this.options.onSuspend?.();
    else if (name === 'Ctrl+L') this.redraw();
    else if (this.options.mouse || (input.kind !== 'click' && input.kind !== 'wheel')) this.ink.deliver(timed);
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.close(error);
    }
  }
}
