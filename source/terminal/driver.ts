import type { ReactElement } from 'react';
import { AppDriver, type DriverOptions } from './app-driver.ts';
import { KeyDecoder } from './input/keys.ts';
import { AnsiDisplay, type TerminalOutput } from './output/ansi-display.ts';

/** The stream, properties and callbacks of the terminal that a `TerminalDriver` runs an app on. */
export interface TerminalOptions extends DriverOptions {
  readonly output: TerminalOutput;
  /** Copies text to the system's clipboard, and returns whether that worked. Set only for a local terminal. */
  readonly copyToSystem?: (text: string) => Promise<boolean>;
}

/** Runs one full-screen app on one terminal. The caller sets the terminal's modes, and passes on what it sends. */
export class TerminalDriver extends AppDriver {
  private readonly decoder = new KeyDecoder();
  private flushTimer: NodeJS.Timeout | undefined;

  constructor(app: ReactElement, options: TerminalOptions) {
    super(app, new AnsiDisplay(options.output, options.capabilities, options.copyToSystem), options);
  }

  /** Takes the bytes that the terminal has sent, such as key presses. */
  readonly receive = (chunk: Uint8Array): void => {
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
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

  override close(error?: unknown): void {
    clearTimeout(this.flushTimer);
    super.close(error);
  }
}
