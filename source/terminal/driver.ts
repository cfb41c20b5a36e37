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

/** How long a run of keys may hold the event loop before frames, and other sessions, get their turn. */
const SLICE_MS = 8;

/** How long a session that has been idle may work without a rest. */
const BURST_MS = 500;

/** A frame of fewer characters than this fits one packet, and so arrives whole. */
const LONG_FRAME = 1000;

/** Where frames go. While `writableNeedDrain` is true they are skipped, and on `drain` the newest is sent. */
export interface TerminalOutput {
  readonly writable: boolean;
  readonly writableNeedDrain: boolean;
  write(text: string): void;
  on(event: 'drain', listener: () => void): void;
  off(event: 'drain', listener: () => void): void;
}

/** A terminal, as the streams and facts that a session needs. */
export interface TerminalOptions {
  readonly input: Readable;
  readonly output: TerminalOutput;
  readonly size: Size;
  readonly capabilities: Capabilities;
  readonly mouse: boolean;
  /**
   * After working, it rests this many times as long, so that no session can keep a shared process to itself. Input that
   * it then cannot keep up with is dropped.
   */
  readonly throttle?: number;
  /** Where it waits to redraw for other sessions' moves, if it shares its process. */
  readonly redraws?: RedrawQueue;
  /** Called for Ctrl+Z, where there is a shell to go back to. */
  readonly onSuspend?: () => void;
  /** Told of the text field that is open, whenever that changes. */
  readonly onField?: Terminal['reportField'];
  /** Called once, after the terminal has been restored. `error` is undefined for a normal end. */
  onEnd(error: unknown): void;
}

/** One full-screen app on one terminal. It owns the screen modes, and is all that reads or writes the streams. */
export class TerminalDriver {
  private readonly decoder = new KeyDecoder();
  private readonly writer: FrameWriter;
  private readonly ink: InkApp;
  private readonly queue = new InputQueue(this.options.throttle !== undefined);
  private flushTimer: NodeJS.Timeout | undefined;
  private mode: 'shown' | 'hidden' | 'closed' = 'hidden';
  private isWorking = false;
  /** The moment by which all its work so far has been paid for in rest. */
  private throttledUntil = Number.NEGATIVE_INFINITY;
  private nextSize: Size | null = null;
  private isWriteDue = false;
  /** Codes to send ahead of the next frame. Only the latest of each kind, so that nothing piles up for a stalled terminal. */
  private due = { clear: false, bell: false, clipboard: '' };

  constructor(
    app: ReactElement,
    private readonly options: TerminalOptions,
  ) {
    this.writer = new FrameWriter(options.capabilities);
    this.ink = new InkApp(app, options.size, options.capabilities, {
      redraws: options.redraws,
      onFrame: () => this.writeSoon(),
      // Both may be called while React is at work, when the app cannot be unmounted.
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

  /** Takes the terminal over and draws the whole screen. */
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

  /** Gives the terminal back as it was found. The app goes on unseen. */
  hide(): void {
    if (this.mode !== 'shown') return;
    this.mode = 'hidden';
    const { output, mouse } = this.options;
    // Some terminals have no other screen to go back to, such as the Linux console, and GNU screen by default. There
    // the shell's prompt would land in the middle of the game.
    const wipe = '\x1b[2J\x1b[H';
    if (output.writable)
      output.write(`\x1b[m${mouse ? '\x1b[?1006l\x1b[?1000l' : ''}\x1b[?2004l\x1b[?7h${wipe}\x1b[?1049l\x1b[?25h`);
  }

  /** Draws the app again at another size. Of many sizes in quick succession, only the last is drawn. */
  resize(size: Size): void {
    this.nextSize = size;
    if (!this.isWorking) this.work();
  }

  /** Ends the app and restores the terminal. Calling it again does nothing. */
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
    // After a stall, timers run before reads. Waiting one more turn lets the rest of a sequence arrive first.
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

  /** A short burst, such as a typed sentence, is paid for by the idle time before it. */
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

  /** Sends the newest frame, unless the terminal is still behind; then frames are skipped until it has caught up. */
  private readonly write = (): void => {
    const { output } = this.options;
    this.isWriteDue = false;
    if (this.mode !== 'shown' || output.writableNeedDrain || !output.writable) return;
    const { clear, bell, clipboard } = this.due;
    const bytes =
      (clear ? this.writer.clear() : '') + this.writer.write(this.ink.frame) + (bell ? '\x07' : '') + clipboard;
    this.due = { clear: false, bell: false, clipboard: '' };
    // A long frame arrives in pieces. These marks ask the terminal to show it only once it is whole.
    if (bytes !== '') output.write(bytes.length > LONG_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  };
}
