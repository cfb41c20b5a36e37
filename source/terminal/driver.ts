import type { Readable } from 'node:stream';
import type { ReactElement } from 'react';
import type { Capabilities } from './capabilities.ts';
import type { Terminal } from './context.ts';
import { InkApp } from './ink/ink-app.tsx';
import { InputQueue, type TimedInput } from './input/input-queue.ts';
import { type Input, KeyDecoder } from './input/keys.ts';
import type { Size } from './output/frame.ts';
import { FrameWriter } from './output/frame-writer.ts';
import type { RedrawQueue } from './redraw-queue.ts';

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
  readonly input: Readable;
  readonly output: TerminalOutput;
  readonly size: Size;
  readonly capabilities: Capabilities;
  readonly mouse: boolean;
  /**
   * The ratio of idle time to CPU time that one terminal's UI must keep, so that it cannot monopolise a process shared
   * with other terminals. Input that a throttled UI cannot keep up with is dropped.
   */
  readonly throttle?: number;
  /** The queue for redraws caused by other players' moves, if several terminals share the process. */
  readonly redraws?: RedrawQueue;
  /** Called when the user presses Ctrl+Z. Set only for a local terminal, which has a shell to suspend to. */
  readonly onSuspend?: () => void;
  /** Called whenever a text field opens, changes or closes. */
  readonly onField?: Terminal['reportField'];
  /** Called once when the app ends, after the terminal has been restored. `error` is undefined for a normal exit. */
  onEnd(error: unknown): void;
}

/** Runs one full-screen app on one terminal. It sets the terminal's modes, and is the only user of its streams. */
export class TerminalDriver {
  private readonly decoder = new KeyDecoder();
  private readonly writer: FrameWriter;
  private readonly ink: InkApp;
  private readonly queue = new InputQueue(this.options.throttle !== undefined);
  private flushTimer: NodeJS.Timeout | undefined;
  private mode: 'shown' | 'hidden' | 'closed' = 'hidden';
  private isWorking = false;
  /**
   * On a server, many terminals share one process, so each must rest in proportion to the CPU time that its UI uses.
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
      redraws: options.redraws,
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
        this.due.clipboard = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x1b\\`;
        this.writeSoon();
      },
    });
    options.input.on('data', this.onData);
    options.output.on('drain', this.write);
    this.show();
  }

  /** Switches the terminal to the alternate screen, sets modes such as mouse reporting, and draws everything. */
  show(): void {
    if (this.mode === 'closed') return;
    const screen = this.mode === 'hidden' ? '\x1b[?1049h' : '';
    this.mode = 'shown';
    // `ESC >` takes the keypad out of application mode, in which some terminals send its + and - as function keys.
    this.options.output.write(
      `${screen}\x1b>\x1b[?25l\x1b[?7l\x1b[?2004h${this.options.mouse ? '\x1b[?1000h\x1b[?1006h' : ''}`,
    );
    this.redraw();
  }

  /** Restores the terminal's original screen and modes. The app keeps running, but is not drawn. */
  hide(): void {
    if (this.mode !== 'shown') return;
    this.mode = 'hidden';
    const { output, mouse } = this.options;
    // The Linux console, and GNU screen by default, have no alternate screen. Unless the screen is cleared on exit, the
    // shell's prompt would appear in the middle of the game.
    const wipe = '\x1b[2J\x1b[H';
    if (output.writable)
      output.write(`\x1b[m${mouse ? '\x1b[?1006l\x1b[?1000l' : ''}\x1b[?2004l\x1b[?7h${wipe}\x1b[?1049l\x1b[?25h`);
  }

  /** Redraws the app at a new terminal size. Of several resizes in quick succession, only the last is drawn. */
  resize(size: Size): void {
    this.nextSize = size;
    if (!this.isWorking) this.work();
  }

  /** Unmounts the app and restores the terminal. Further calls do nothing. */
  close(error?: unknown): void {
    if (this.mode === 'closed') return;
    this.hide();
    this.mode = 'closed';
    this.queue.clear();
    clearTimeout(this.flushTimer);
    this.options.input.off('data', this.onData);
    this.options.output.off('drain', this.write);
    try {
      this.ink.close();
    } finally {
      this.options.onEnd(error);
    }
  }

  private readonly onData = (chunk: Buffer): void => {
    clearTimeout(this.flushTimer);
    this.enqueue(this.decoder.push(chunk));
    const { timeoutMs } = this.decoder;
    if (timeoutMs === null || this.mode === 'closed') return;
    // After a stall, Node runs timers before reads. One more event loop turn lets a split escape sequence complete.
    const timer = setTimeout(
      () => setImmediate(() => this.flushTimer === timer && this.enqueue(this.decoder.flush())),
      timeoutMs,
    );
    this.flushTimer = timer;
  };

  private enqueue(inputs: readonly Input[]): void {
    this.flushTimer = undefined;
    this.queue.add(inputs, performance.now());
    if (!this.isWorking) this.work();
  }

  private work(): void {
    const started = performance.now();
    const size = this.nextSize;
    this.isWorking = this.mode !== 'closed' && (size !== null || this.queue.length > 0);
    if (!this.isWorking) return;
    this.nextSize = null;
    if (size !== null) {
      this.guard(() => this.ink.resize(size));
      this.redraw();
    }
    for (let input = this.queue.next(started); input !== undefined; input = this.queue.next(started)) {
      this.guard(this.handle.bind(this, input));
      if (performance.now() - started > SLICE_MS) break;
    }
    const delay = this.delayAfter(started);
    if (delay > 0) setTimeout(() => this.work(), delay);
    else setImmediate(() => this.work());
  }

  /**
   * Returns how many milliseconds this terminal must wait before handling more input, so that it cannot hog a shared
   * process. Each millisecond of work costs `throttle` milliseconds of waiting. Time already spent idle counts as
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

  private redraw(): void {
    this.due.clear = true;
    this.writeSoon();
  }

  private writeSoon(): void {
    if (!this.isWriteDue) queueMicrotask(this.write);
    this.isWriteDue = true;
  }

  /** Writes the newest frame to the terminal. Under backpressure it writes nothing, and runs again on `drain`. */
  private readonly write = (): void => {
    const { output } = this.options;
    this.isWriteDue = false;
    if (this.mode !== 'shown' || output.writableNeedDrain || !output.writable) return;
    const { clear, bell, clipboard } = this.due;
    const bytes =
      (clear ? this.writer.clear() : '') + this.writer.write(this.ink.frame) + (bell ? '\x07' : '') + clipboard;
    this.due = { clear: false, bell: false, clipboard: '' };
    // A long frame arrives in several packets. Synchronised output (mode 2026) makes the terminal show it all at once.
    if (bytes !== '') output.write(bytes.length > LONG_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  };
}
