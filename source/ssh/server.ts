import { once } from 'node:events';
import { createServer, type Server, type Socket } from 'node:net';
import ssh2 from 'ssh2';
import { ok, type Result, refuse } from '../core/result.ts';
import { GuessLimit } from '../lobby/guess-limit.ts';
import { codeOf, describeFileError } from '../storage/errors.ts';
import { admissionOf } from './admission.ts';
import { ALGORITHMS } from './algorithms.ts';
import { Connection, type ConnectionContext } from './connection.ts';
import type { HostKey } from './keys.ts';

const LISTEN_ERRORS: ReadonlyMap<string, string> = new Map([
  ['EADDRINUSE', 'the port is already in use; choose another with --port'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'the name is not known'],
  ['EAI_AGAIN', 'the name is not known'],
]);

/** What a server serves, and to whom. */
export interface SshServerOptions extends Pick<ConnectionContext, 'lobby' | 'chooseFrontEnd' | 'access'> {
  readonly hostKey: HostKey;
}

/** An open port. */
export interface Listener {
  readonly socket: Server;
  readonly port: number;
}

/** Opens a port, or with 0 any that is free. */
export async function listen(host: string, port: number): Promise<Result<Listener>> {
  const socket = createServer().listen(port, host);
  try {
    await once(socket, 'listening');
    const address = socket.address();
    return ok({ socket, port: typeof address === 'object' ? (address?.port ?? port) : port });
  } catch (error) {
    return refuse(
      `cannot listen on ${host} port ${port}: ${LISTEN_ERRORS.get(codeOf(error)) ?? describeFileError(error)}`,
    );
  }
}

/** Opens the first of some ports in a row that can be had, or else any. */
export async function listenNear(host: string, first: number, count: number): Promise<Result<Listener>> {
  for (let port = first; port < Math.min(first + count, 65_536); port++) {
    const listener = await listen(host, port);
    if (listener.ok) return listener;
  }
  return listen(host, 0);
}

/** The ssh transport: it keeps to the limits on connections, and joins each one to the lobby and a front end. */
export class SshServer {
  /** By the client's address and port. */
  readonly connections = new Map<string, Connection>();
  private readonly guesses: GuessLimit;
  private count = 0;

  constructor(
    private readonly listener: Server,
    private readonly options: SshServerOptions,
  ) {
    const { clock, limits, log } = options.lobby.options;
    this.guesses = new GuessLimit(clock, limits);
    // ssh2 reports a client only once it has spoken. Taking the sockets first lets the limits cover silent ones too.
    const ssh = new ssh2.Server(
      { hostKeys: [options.hostKey.text], algorithms: ALGORITHMS },
      (client, { ip, port, header }) =>
        this.connections.get(`${ip} ${port}`)?.attach({ ssh: client, software: header.versions.software }),
    );
    listener.on('connection', (socket) => this.receive(socket) && ssh.injectSocket(socket));
    listener.on('error', (error) => log(`error: ${describeFileError(error)}`));
  }

  /** Tells the players why, restores their terminals and ends every connection. */
  async stop(message: string): Promise<void> {
    const connections = [...this.connections.values()];
    this.listener.close();
    for (const connection of connections) connection.end(message);
    await Promise.all(connections.map(({ closed }) => closed));
  }

  /** Takes a new socket in, and says whether it may go on to speak ssh. */
  private receive(socket: Socket): boolean {
    const { limits, log } = this.options.lobby.options;
    const address = socket.remoteAddress ?? '';
    const name = `connection ${++this.count} from ${address}`;
    const open = [...this.connections.values()].map((other) => other.address);
    const { refusal, isCutOff } = admissionOf(address, open, limits);
    if (isCutOff) {
      log(`${name} refused: ${refusal}`);
      socket.on('error', () => undefined).end(`${refusal}\r\n`, () => socket.destroy());
      return false;
    }
    const key = `${address} ${socket.remotePort}`;
    const connection = new Connection(socket, {
      ...this.options,
      guesses: this.guesses,
      log: (message) => log(`${name} ${message}`),
      refusal,
    });
    this.connections.set(key, connection);
    connection.closed.then(() => this.connections.delete(key));
    return true;
  }
}
