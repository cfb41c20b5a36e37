import type { ReactElement } from 'react';
import type { Capabilities } from './capabilities.ts';
import type { Terminal } from './context.ts';
import { InkApp } from './ink/ink-app.tsx';
import { InputQueue, type TimedInput } from './input/input-queue.ts';
import { type Input, KeyDecoder } from './input/keys.ts';
import type { Size } from './output/frame.ts';
import { FrameWriter } from './output/frame-writer.ts';

/** The longest time spent handling queued keys in one go, so that drawing and other players are not held up. */
const SLICE_MS = 8;

/** How long one terminal's UI may use the CPU, after being idle, before it is throttled. */
const BURST_MS = 500;

/** The length in characters up to which a screen update fits in one network packet, and so arrives in one piece. */
const LONG_FRAME = 1000;

/** The stream for screen updates. Under backpressure updates are skipped, and on `drain` the newest screen is sent. */
export interface TerminalOutput {
  readonly writable: boolean;
  readonly writableNeedDrain: boolean;
  write(text: string): void;
  on(event: 'drain', listener: () => void): void;
  off(event: 'drain', listener: () => void): void;
}

/** The streams, properties and callbacks of the terminal that a `TerminalDriver` runs an app on. */
export interface TerminalOptions {
  readonly output: TerminalOutput;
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
  /** Called whenever a text field opens, changes or closes. */
  readonly onField?: Terminal['reportField'];
  /** Called once when the app ends. `error` is undefined for a normal exit. */
  onEnd(error: unknown): void;
}

/** Runs one full-screen app on one terminal. The caller sets the terminal's modes, and passes on what it sends. */
export class TerminalDriver {
  private readonly decoder = new KeyDecoder();
  private readonly writer: FrameWriter;
  private readonly ink: InkApp;
  private readonly queue = new InputQueue(this.options.throttle !== undefined);
  private flushTimer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private isHeld = false;
  private isWorking = false;
  /**
   * On a server, many terminals share one thread, so each must rest in proportion to the CPU time that its UI uses.
   * This is the timestamp at which this terminal's rest ends and it may handle input again.
   */
  private throttledUntil = Number.NEGATIVE_INFINITY;
  private nextSize: Size | null = null;
  private isWriteDue = false;
  /** Control codes to send with the next frame. One of each kind is kept, so none pile up for a stalled terminal. */
  private due = { clear: false, bell: false, clipboard: '' };

  constructor(
    app: ReactElement,
    private readonly options: TerminalOptions,
  ) {
    this.writer = new FrameWriter(options.capabilities);
    this.ink = new InkApp(app, options.size, options.capabilities, {
      isBusy: options.isBusy ?? (() => false),
      onFrame: () => this.writeSoon(),
      // `onError` and `leave` defer unmounting the app, as they may be called during a React render, which forbids it.
      onError: (error) => queueMicrotask(() => this.close(error)),
      leave: () => {
        this.queue.clear();
        queueMicrotask(() => this.close());
      },
      reportField: (field) => options.onField?.(field),
      ringBell: () => {
        this.due.bell = true;
        this.writeSoon();
      },
      copy: (text) => {
        this.due.clipboard = `\x1b]52;c;${btoa(String.fromCharCode(...new TextEncoder().encode(text)))}\x1b\\`;
        this.writeSoon();
      },
    });
    options.output.on('drain', this.write);
    this.redraw();
  }

  /** Takes the bytes that the terminal has sent, such as key presses. */
  readonly receive = (chunk: Uint8Array): void => {
    clearTimeout(this.flushTimer);
    if (this.isClosed) return;
    this.enqueue(this.decoder.push(chunk));
    const { timeoutMs } = this.decoder;
    if (timeoutMs === null) return;
    // After a stall, Node runs timers before reads. One more event loop turn lets a split escape sequence complete.
    const timer = setTimeout(
      () => setImmediate(() => this.flushTimer === timer && this.enqueue(this.decoder.flush())),
      timeoutMs,
    );
    this.flushTimer = timer;
  };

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
    this.due.clear = true;
    this.writeSoon();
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
    clearTimeout(this.flushTimer);
    this.options.output.off('drain', this.write);
    try {
      this.ink.close();
    } finally {
      this.options.onEnd(error);
    }
  }

  private enqueue(inputs: readonly Input[]): void {
    this.flushTimer = undefined;
    this.queue.add(inputs, performance.now());
    if (!this.isWorking) this.work();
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

  private writeSoon(): void {
    if (!this.isWriteDue) queueMicrotask(this.write);
    this.isWriteDue = true;
  }

  /** Writes the newest frame to the terminal. Under backpressure it writes nothing, and runs again on `drain`. */
  private readonly write = (): void => {
    const { output } = this.options;
    this.isWriteDue = false;
    if (this.isClosed || output.writableNeedDrain || !output.writable) return;
    const { clear, bell, clipboard } = this.due;
    const bytes =
      (clear ? this.writer.clear() : '') + this.writer.write(this.ink.frame) + (bell ? '\x07' : '') + clipboard;
    this.due = { clear: false, bell: false, clipboard: '' };
    // A long frame arrives in several packets. Synchronised output (mode 2026) makes the terminal show it all at once.
    if (bytes !== '') output.write(bytes.length > LONG_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  };
}
