import { EventEmitter } from 'node:events';
import type { ServerChannel, Connection as SshClient } from 'ssh2';
import type { TerminalOutput } from '../terminal/session.ts';
import { onWindowAdjust, ping, windowOf } from './ssh2-internals.ts';

/** How much may be on its way to a client: a few whole screens, or some seconds of play. */
const MAX_UNCONFIRMED_BYTES = 32 * 1024;

/** OpenSSH makes room in its window once its terminal has taken three packets' worth, and its HPN variant eight. */
const OPENSSH_PACKETS = 8;

/** An ssh client, and the name that its software gave. */
export interface Peer {
  readonly ssh: SshClient;
  readonly software: string;
}

/**
 * A channel that is full as soon as its client falls behind. ssh itself would wait only once the client's window of 2 MB
 * is used up, and all of those old frames would be shown when it wakes. So the client is pinged, since it answers only
 * after reading all that came before. OpenSSH answers even while its terminal is frozen, but that shows in its window.
 * Other clients' windows tell nothing, since some make no room until a whole megabyte has come.
 */
export class PacedOutput extends EventEmitter implements TerminalOutput {
  /** With less room than this in its window, the client's terminal is behind. */
  private readonly minWindow: number;
  private unconfirmed = 0;
  private isPinging = false;
  private owesDrain = false;

  constructor(
    private readonly channel: ServerChannel,
    private readonly peer: Peer,
  ) {
    super();
    const { window, packetSize } = windowOf(channel);
    this.minWindow = Math.max(1, peer.software.startsWith('OpenSSH') ? window - OPENSSH_PACKETS * packetSize : 0);
    onWindowAdjust(peer.ssh, () => this.update());
  }

  /** Whether the channel is still open. */
  get writable(): boolean {
    return this.channel.writable;
  }

  /** Whether the client is behind. */
  get writableNeedDrain(): boolean {
    return this.unconfirmed > MAX_UNCONFIRMED_BYTES || windowOf(this.channel).window < this.minWindow;
  }

  /** Sends text, even to a client that is behind. */
  write(text: string): void {
    this.unconfirmed += Buffer.byteLength(text);
    this.channel.write(text);
    this.owesDrain ||= this.writableNeedDrain;
    this.update();
  }

  private update(): void {
    const sent = this.unconfirmed;
    // At half the limit, so that a client that keeps up never has to wait.
    if (!this.isPinging && sent > MAX_UNCONFIRMED_BYTES / 2) {
      this.isPinging = true;
      ping(this.peer.ssh, () => {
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
