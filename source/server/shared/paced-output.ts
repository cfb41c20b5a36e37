import { EventEmitter } from 'node:events';
import type { TerminalOutput } from '../../terminal/driver.ts';

/** How much may be on its way to a client: a few whole screens, or some seconds of play. */
const MAX_UNCONFIRMED_BYTES = 32 * 1024;

/** What carries frames to a client. */
export interface OutputChannel {
  isOpen(): boolean;
  write(text: string): void;
  /** Calls back once the client has read all that was written before. */
  ping(onAnswer: () => void): void;
  /** Whether there is some other sign that the client is behind. */
  isFull?(): boolean;
}

/**
 * An output that is full as soon as its client falls behind. The network itself would take megabytes first, and all of those
 * old frames would be shown when the client wakes. So the client is pinged, and only so much is sent ahead of its answer.
 */
export class PacedOutput extends EventEmitter implements TerminalOutput {
  private unconfirmed = 0;
  private isPinging = false;
  private owesDrain = false;

  constructor(private channel: OutputChannel) {
    super();
  }

  /** Whether the channel is still open. */
  get writable(): boolean {
    return this.channel.isOpen();
  }

  /** Whether the client is behind. */
  get writableNeedDrain(): boolean {
    return this.unconfirmed > MAX_UNCONFIRMED_BYTES || this.channel.isFull?.() === true;
  }

  /** Sends text, even to a client that is behind. */
  write(text: string): void {
    this.unconfirmed += Buffer.byteLength(text);
    this.channel.write(text);
    this.owesDrain ||= this.writableNeedDrain;
    this.update();
  }

  /** Goes on with another channel. The last one must answer no more pings. */
  switchTo(channel: OutputChannel): void {
    this.channel = channel;
    this.unconfirmed = 0;
    this.isPinging = false;
  }

  /** Looks again at whether the client has caught up. */
  update(): void {
    const sent = this.unconfirmed;
    // At half the limit, so that a client that keeps up never has to wait.
    if (!this.isPinging && sent > MAX_UNCONFIRMED_BYTES / 2) {
      this.isPinging = true;
      this.channel.ping(() => {
        this.isPinging = false;
        this.unconfirmed -= sent;
        this.update();
      });
    }
    if (!this.owesDrain || this.writableNeedDrain) return;
    this.owesDrain = false;
    this.emit('drain');
  }
}
