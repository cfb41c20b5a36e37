import { connect, type Socket } from 'node:net';
import ssh2, { type ClientChannel, type ClientErrorExtensions } from 'ssh2';
import { DEFAULT_PORT, DEFAULT_WEB_PORT, LOOPBACK_ADDRESS } from '../../core/network.ts';
import { quote } from '../../core/text.ts';
import { type Clock, Timer } from '../../lobby/clock.ts';
import type { Ports } from '../../lobby/protocol/hosting.ts';
import { PUBLIC_RELAY, type Relay } from '../../lobby/protocol/relay.ts';
import { codeOf } from '../../storage/files/errors.ts';
import { ALGORITHMS } from '../ssh/algorithms.ts';
import { fingerprintOf, type KeyPair } from '../ssh/keys.ts';
import { Announcements, type Endpoints } from './announcements.ts';
import { checkRelayKey } from './known-relays.ts';

/** How long a relay may take over a step of opening the tunnel, and a forwarded port to accept a connection. */
const OPENING_MS = 20_000;
const PROBE_MS = 3000;

/** ssh2 gives a relay up once three keepalive requests at this interval are unanswered. */
const KEEPALIVE_MS = 10_000;

/** The port that localhost.run and sish take as a request for a web address. */
const HTTP_PORT = 80;

const SOCKET_ERRORS: ReadonlyMap<string, string> = new Map([
  ['ECONNREFUSED', 'refused the connection'],
  ['ECONNRESET', 'dropped the connection'],
  ['EPIPE', 'dropped the connection'],
  ['ETIMEDOUT', 'does not answer'],
  ['ENOTFOUND', 'was not found: check its name, and that you are online'],
  ['EAI_AGAIN', 'was not found: check that you are online'],
  ['ENETUNREACH', 'cannot be reached: check that you are online'],
  ['EHOSTUNREACH', 'cannot be reached'],
]);

/** What a tunnel through a relay needs. `ports` are those on loopback to which friends' connections are passed. */
export interface TunnelOptions {
  readonly relay: Relay;
  readonly ports: Ports;
  /** The program's own key for relays. The user's keys and ssh agent are never offered. */
  readonly key: KeyPair;
  /** The folder in which relays' host keys are remembered. */
  readonly folder: string;
  readonly clock: Clock;
}

interface Callbacks {
  /** Called when the tunnel is open, and again whenever the relay prints more. */
  onOpen(endpoints: Endpoints): void;
  /** Called once if the connection fails, with sentences that say why. */
  onFailure(problem: string, isLoginRefused: boolean): void;
}

/** One ssh connection to a relay, which asks for remote forwarding and passes on the connections that arrive. */
export class RelayConnection {
  private readonly ssh = new ssh2.Client();
  private readonly sockets = new Set<Socket>();
  private readonly deadline = new Timer(this.options.clock);
  /** The local port for each port that the relay has agreed to forward. */
  private readonly targets = new Map<number, number>();
  private isClosed = false;

  constructor(
    private readonly options: TunnelOptions,
    user: string,
    private readonly callbacks: Callbacks,
  ) {
    const { relay, key, folder } = options;
    this.deadline.start(OPENING_MS, () => this.failWith(`did not answer within ${OPENING_MS / 1000} seconds`));
    this.ssh
      .on('error', (error) => this.onError(error))
      .on('close', () => this.failWith('dropped the connection'))
      .on('ready', () => {
        const opening = relay.site === null ? this.openAnnounced() : this.openAt(new URL(relay.site));
        opening.catch((error) => this.onError(error));
      })
      .on('tcp connection', ({ destPort }, accept, reject) => {
        const port = this.targets.get(destPort);
        if (port === undefined) reject();
        else this.pass(accept(), port);
      })
      .connect({
        sock: this.dial(relay.host, relay.port),
        username: user,
        privateKey: key.text,
        algorithms: ALGORITHMS,
        readyTimeout: 0,
        keepaliveInterval: KEEPALIVE_MS,
        hostVerifier: (hostKey: Buffer): boolean => {
          const checked = checkRelayKey(folder, relay, fingerprintOf(hostKey));
          if (!checked.ok) this.fail(checked.reason);
          return checked.ok;
        },
      });
  }

  /** Ends the connection, and every friend's connection through it. */
  close(): void {
    this.isClosed = true;
    this.deadline.stop();
    for (const socket of this.sockets) socket.destroy();
  }

  /** Opens a tunnel at a relay such as localhost.run or sish, which prints the tunnel's name in a shell session. */
  private async openAnnounced(): Promise<void> {
    const { relay, ports } = this.options;
    const advice = relay.host === PUBLIC_RELAY ? '' : 'If it is a plain sshd, add its link in the settings.';
    const announced = new Announcements();
    this.deadline.start(OPENING_MS, () => this.failWith(`gave no link within ${OPENING_MS / 1000} seconds`, advice));
    // The session is opened without waiting for the answers, because sish discards what it prints while it has none.
    const forwards = Promise.all([
      this.forward('localhost', HTTP_PORT, ports.webPort),
      relay.host !== PUBLIC_RELAY && this.forward('localhost', DEFAULT_PORT, ports.port),
    ]);
    this.ssh.shell(false, (error, session) => {
      if (error) return this.failWith('refused the tunnel', advice);
      session.on('close', () => this.failWith('dropped the connection'));
      for (const stream of [session, session.stderr])
        stream.on('data', announced.newReader()).on('data', () => announced.site !== null && this.open(announced));
    });
    const [webPort] = await forwards;
    if (webPort === null) this.failWith('refused the tunnel', advice);
  }

  /** Opens a tunnel at a plain sshd. For an HTTPS site, the page is forwarded to a proxy on the relay's loopback. */
  private async openAt(site: URL): Promise<void> {
    const { relay, ports } = this.options;
    const hasProxy = site.protocol === 'https:';
    const webPort = hasProxy ? DEFAULT_WEB_PORT : Number(site.port || HTTP_PORT);
    if ((await this.forward(hasProxy ? 'localhost' : '', webPort, ports.webPort)) === null)
      return this.failWith(`refused to forward port ${webPort}, which may be in use`);
    if (!hasProxy && !(await this.isReachable(webPort)))
      return this.failWith(
        `keeps port ${webPort} closed`,
        'Set GatewayPorts clientspecified in its sshd_config, and open the port in its firewall.',
      );
    const port = (await this.forward('', DEFAULT_PORT, ports.port)) ?? (await this.forward('', 0, ports.port));
    const isCarried = port !== null && (await this.isReachable(port));
    this.open({ site: site.origin, address: isCarried ? { host: relay.host, port } : null });
  }

  /** Asks the relay to forward one of its ports, or any if given 0. Returns that port, or null on a refusal. */
  private forward(address: string, wanted: number, target: number): Promise<number | null> {
    return new Promise((done) => {
      this.ssh.forwardIn(address, wanted, (error, port) => {
        if (!error) this.targets.set(port, target);
        done(error ? null : port);
      });
    });
  }

  /** Tries a forwarded port from outside, because sshd reports success even if it has bound the port to loopback. */
  private isReachable(port: number): Promise<boolean> {
    const probe = this.dial(this.options.relay.host, port);
    const cancel = this.options.clock.after(PROBE_MS, () => probe.destroy());
    return new Promise<boolean>((done) => {
      probe.on('connect', () => done(true)).on('close', () => done(false));
    }).finally(() => {
      cancel();
      probe.destroy();
    });
  }

  private pass(channel: ClientChannel, port: number): void {
    const socket = this.dial(LOOPBACK_ADDRESS, port);
    channel.on('error', () => socket.destroy()).on('close', () => socket.destroy());
    // A channel ends only once all that it holds has been read, and `end` first sends what is still to be written.
    socket.on('close', () => channel.unpipe().resume().end());
    channel.pipe(socket).pipe(channel);
  }

  private dial(host: string, port: number): Socket {
    const socket = connect({ host, port, noDelay: true });
    this.sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }

  private open({ site, address }: Endpoints): void {
    this.deadline.stop();
    if (!this.isClosed) this.callbacks.onOpen({ site, address });
  }

  private onError(error: Error & ClientErrorExtensions): void {
    const { relay, key } = this.options;
    if (error.level === 'client-authentication') {
      const advice = relay.host === PUBLIC_RELAY ? '' : ` Add this key to those that it accepts: ${key.publicLine}`;
      this.fail(`${relay.host} refused the login.${advice}`, true);
    } else if (error.level === 'client-timeout') this.failWith('has stopped answering');
    else this.failWith(SOCKET_ERRORS.get(codeOf(error)) ?? `broke off: ${quote(error.message)}`);
  }

  private failWith(predicate: string, advice: string = ''): void {
    this.fail(`${this.options.relay.host} ${predicate}. ${advice}`.trim());
  }

  private fail(problem: string, isLoginRefused: boolean = false): void {
    if (this.isClosed) return;
    this.close();
    this.callbacks.onFailure(problem, isLoginRefused);
  }
}
