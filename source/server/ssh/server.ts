import type { Server, Socket } from 'node:net';
import ssh2 from 'ssh2';
import { addressOf } from '../shared/addresses.ts';
import { ALGORITHMS } from './algorithms.ts';
import { SshConnection, type SshContext } from './connection.ts';
import type { KeyPair } from './keys.ts';

/** The ssh server. It enforces the connection limits, and connects each client to the lobby and a user interface. */
export class SshServer {
  /** The open ssh connections, keyed by the client's address and port. */
  readonly connections = new Map<string, SshConnection>();

  constructor(
    private readonly listener: Server,
    hostKey: KeyPair,
    private readonly context: SshContext,
  ) {
    // ssh2 only reports clients that have sent data, so sockets are accepted here first to limit silent ones too.
    const ssh = new ssh2.Server({ hostKeys: [hostKey.text], algorithms: ALGORITHMS }, (client, { ip, port, header }) =>
      this.connections.get(`${ip} ${port}`)?.attach({ ssh: client, software: header.versions.software }),
    );
    context.connectionLimit.track(() => this.connections.values());
    listener.on('connection', (socket) => this.receive(socket) && ssh.injectSocket(socket));
  }

  /** Closes the port, restores the players' terminals, shows them a message, and closes every connection. */
  async stop(message: string): Promise<void> {
    const connections = [...this.connections.values()];
    this.listener.close();
    for (const connection of connections) connection.end(message);
    await Promise.all(connections.map(({ closed }) => closed));
  }

  /** Registers a new socket, and returns whether it may start the ssh handshake. */
  private receive(socket: Socket): boolean {
    const incoming = this.context.connectionLimit.check(addressOf(socket));
    if (incoming.isCutOff) {
      socket.on('error', () => undefined).end(`${incoming.refusal}\r\n`, () => socket.destroy());
      return false;
    }
    const key = `${socket.remoteAddress} ${socket.remotePort}`;
    const connection = new SshConnection(socket, { ...this.context, ...incoming });
    this.connections.set(key, connection);
    connection.closed.then(() => this.connections.delete(key));
    return true;
  }
}
