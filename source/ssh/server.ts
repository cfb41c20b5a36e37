import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type Server as Listener, type Socket } from 'node:net';
import ssh2 from 'ssh2';
import { ok, type Result, refuse } from '../core/result.ts';
import { codeOf, describeFileError } from '../storage/errors.ts';
import { lock, unlock } from '../storage/lock.ts';
import { admissionOf } from './admission.ts';
import { Connection } from './connection.ts';
import { Guesses } from './guesses.ts';
import { type HostKey, hostKeyIn } from './keys.ts';
import type { Limits, Logger } from './limits.ts';
import { Lobby } from './lobby.ts';
import type { Access } from './login.ts';

const LISTEN_FAULTS: ReadonlyMap<string, string> = new Map([
  ['EADDRINUSE', 'the port is already in use; choose another with --port'],
  ['EADDRNOTAVAIL', 'this machine has no such address'],
  ['ENOTFOUND', 'the name is not known'],
  ['EAI_AGAIN', 'the name is not known'],
]);

/** How a server is to run. */
export interface ServerPlan {
  readonly host: string;
  readonly port: number;
  readonly access: Access;
  /** Where it keeps its key, tables and games. */
  readonly folder: string;
  readonly limits: Limits;
  readonly log: Logger;
}

/** The ssh server: it listens, keeps to the limits on connections, and hands each one to the lobby. */
export class GameServer {
  readonly port: number;
  readonly fingerprint: string;
  readonly lobby: Lobby;
  /** By the client's address and port. */
  readonly connections = new Map<string, Connection>();
  private readonly plan: ServerPlan;
  private readonly listener: Listener;
  private readonly guesses: Guesses;
  private readonly sweeper: NodeJS.Timeout;
  private count = 0;

  private constructor(plan: ServerPlan, listener: Listener, hostKey: HostKey) {
    const { folder, limits, log } = plan;
    const address = listener.address();
    this.plan = plan;
    this.listener = listener;
    this.port = typeof address === 'object' && address !== null ? address.port : plan.port;
    this.fingerprint = hostKey.fingerprint;
    this.guesses = new Guesses(limits.guesses, limits.lockoutMs);
    this.lobby = new Lobby(folder, limits, log);
    this.sweeper = setInterval(() => this.lobby.expire(), limits.abandonedTableMs / 10);
    // ssh2 reports a client only once it has spoken. Taking the sockets first lets the limits cover silent ones too.
    const ssh = new ssh2.Server({ hostKeys: [hostKey.text] }, (client, { ip, port }) =>
      this.connections.get(`${ip} ${port}`)?.attach(client),
    );
    listener.on('connection', (socket) => this.receive(socket) && ssh.injectSocket(socket));
    listener.on('error', (error) => log(`error: ${describeFileError(error)}`));
  }

  /** Starts a server, or says why it cannot start. */
  static async start(plan: ServerPlan): Promise<Result<GameServer>> {
    const { host, port } = plan;
    const listener = createServer().listen(port, host);
    try {
      await once(listener, 'listening');
    } catch (error) {
      return refuse(
        `cannot listen on ${host} port ${port}: ${LISTEN_FAULTS.get(codeOf(error)) ?? describeFileError(error)}`,
      );
    }
    const server = GameServer.settleIn(plan, listener);
    if (!server.ok) listener.close();
    return server;
  }

  private static settleIn(plan: ServerPlan, listener: Listener): Result<GameServer> {
    const { folder } = plan;
    try {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      if (!lock(folder))
        return refuse(
          `another server is using ${folder}; give this one its own XDG_DATA_HOME, or if none is running, remove the lock file there`,
        );
      const hostKey = hostKeyIn(folder);
      return hostKey.ok ? ok(new GameServer(plan, listener, hostKey.value)) : hostKey;
    } catch (error) {
      return refuse(`cannot use ${folder}: ${describeFileError(error)}`);
    }
  }

  /** Tells the players, restores their terminals and ends every connection. The tables stay stored. */
  async stop(): Promise<void> {
    const connections = [...this.connections.values()];
    this.listener.close();
    clearInterval(this.sweeper);
    for (const connection of connections) connection.end('The server is stopping. Its games are saved.');
    this.lobby.stop();
    await Promise.all(connections.map(({ closed }) => closed));
    unlock(this.plan.folder);
  }

  /** Takes a new socket in, and says whether it may go on to speak ssh. */
  private receive(socket: Socket): boolean {
    const { limits, access, log } = this.plan;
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
      access,
      lobby: this.lobby,
      guesses: this.guesses,
      log: (message) => log(`${name} ${message}`),
      refusal,
    });
    this.connections.set(key, connection);
    connection.closed.then(() => this.connections.delete(key));
    return true;
  }
}
