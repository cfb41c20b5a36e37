import type { Display } from '../app-driver.ts';
import type { Capabilities } from '../capabilities.ts';
import type { CopyOutcome } from '../context.ts';
import type { Frame } from './frame.ts';
import { FrameWriter } from './frame-writer.ts';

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

/** Shows frames on a terminal, by writing the escape codes that change its cells. */
export class AnsiDisplay implements Display {
  private readonly writer: FrameWriter;
  private frameOf: (() => Frame) | null = null;
  private isClosed = false;
  private isWriteDue = false;
  /** Control codes to send with the next frame. One of each kind is kept, so none pile up for a stalled terminal. */
  private due = { clear: false, bell: false, clipboard: '' };

  constructor(
    private readonly output: TerminalOutput,
    capabilities: Capabilities,
    private readonly copyToSystem?: (text: string) => Promise<boolean>,
  ) {
    this.writer = new FrameWriter(capabilities);
    output.on('drain', this.write);
  }

  show(frameOf: () => Frame): void {
    this.frameOf = frameOf;
    this.writeSoon();
  }

  clear(): void {
    this.due.clear = true;
  }

  ringBell(): void {
    this.due.bell = true;
    this.writeSoon();
  }

  /** Copies to the system's clipboard if there is one. Otherwise it asks the terminal to copy, with OSC 52. */
  async copy(text: string): Promise<CopyOutcome> {
    if (await this.copyToSystem?.(text)) return 'copied';
    this.due.clipboard = `\x1b]52;c;${Buffer.from(text).toString('base64')}\x1b\\`;
    this.writeSoon();
    return 'unconfirmed';
  }

  close(): void {
    this.isClosed = true;
    this.output.off('drain', this.write);
  }

  private writeSoon(): void {
    if (!this.isWriteDue) queueMicrotask(this.write);
    this.isWriteDue = true;
  }

  /** Writes the newest frame to the terminal. Under backpressure it writes nothing, and runs again on `drain`. */
  private readonly write = (): void => {
    const { output, frameOf } = this;
    this.isWriteDue = false;
    if (this.isClosed || frameOf === null || output.writableNeedDrain || !output.writable) return;
    const { clear, bell, clipboard } = this.due;
    const bytes = (clear ? this.writer.clear() : '') + this.writer.write(frameOf()) + (bell ? '\x07' : '') + clipboard;
    this.due = { clear: false, bell: false, clipboard: '' };
    // A long frame arrives in several packets. Synchronised output (mode 2026) makes the terminal show it all at once.
    if (bytes !== '') output.write(bytes.length > LONG_FRAME ? `\x1b[?2026h${bytes}\x1b[?2026l` : bytes);
  };
}
