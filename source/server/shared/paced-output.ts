import { EventEmitter } from 'node:events';
import type { TerminalOutput } from '../../terminal/output/ansi-display.ts';

/** The most output that may be sent but unacknowledged: a few full screens, or several seconds of play. */
const MAX_UNCONFIRMED_BYTES = 32 * 1024;

/** The connection that carries output to a client: frames on an ssh channel, or updates on a WebSocket. */
export interface OutputChannel {
  isOpen(): boolean;
  write(text: string): void;
  /** Pings the client, and calls back once the client has read everything that was written before the ping. */
  ping(onAnswer: () => void): void;
  /** Whether the connection's own flow control, such as ssh's window, shows that the client has fallen behind. */
  isFull?(): boolean;
}

/**
 * Output that applies backpressure as soon as the client falls behind. Network buffers alone would queue
 * megabytes of stale frames, which a stalled client would replay on waking. So the client is pinged, and only a limited
 * number of bytes may be sent before it answers.
 */
export class PacedOutput extends EventEmitter implements TerminalOutput {
  private unconfirmed = 0;
  private isPinging = false;
  private owesDrain = false;

  constructor(private readonly channel: OutputChannel) {
    super();
  }

  /** Whether the connection to the client is still open. */
  get writable(): boolean {
    return this.channel.isOpen();
  }

  /** Whether the client has fallen behind, so that the writer should wait for the `drain` event. */
  get writableNeedDrain(): boolean {
    return this.unconfirmed > MAX_UNCONFIRMED_BYTES || this.channel.isFull?.() === true;
  }

  /** Sends text to the client, even if the client has fallen behind. */
  write(text: string): void {
    this.unconfirmed += Buffer.byteLength(text);
    this.channel.write(text);
    this.owesDrain ||= this.writableNeedDrain;
    this.update();
  }

  /** Pings the client if enough output is unacknowledged, and emits `drain` if the client has caught up. */
  update(): void {
    const sent = this.unconfirmed;
    // Ping at half the limit of unacknowledged bytes, so that a client that keeps up never has to wait.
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
