import type { Server } from 'node:net';
import type { Duplex } from 'node:stream';

/**
 * The connections to a table at home that have not shown its invitation yet. Through a relay they all have one address,
 * so no limit by address tells a friend from anyone else. Instead the oldest makes way for the newest, and so holding
 * connections open keeps nobody out.
 */
export class Strangers {
  private readonly sockets = new Set<Duplex>();

  constructor(listeners: readonly Server[], limit: number) {
    for (const listener of listeners)
      listener.on('connection', (socket) => {
        this.sockets.add(socket.once('close', () => this.forget(socket)));
        const [oldest = socket] = this.sockets;
        if (this.sockets.size > limit) this.forget(oldest.destroy());
      });
  }

  /** Stops counting a connection, as when it has been admitted. */
  forget(socket: Duplex): void {
    this.sockets.delete(socket);
  }
}
