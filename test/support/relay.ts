import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import ssh2 from 'ssh2';
import { onTestFinished } from 'vitest';
import { HomeServer } from '../../source/cli/front-ends/home-server.ts';
import { openLocalLobby } from '../../source/lobby/local.ts';
import { networkChoices, startHosting } from '../../source/lobby/protocol/wording/networks.ts';
import { throwawayCertificate } from './certificate.ts';
import { FakeClock } from './clock.ts';
import { eventually } from './eventually.ts';
import { unwrap } from './games.ts';
import { TestClient } from './lobby.ts';
import { scratchFolder } from './program.ts';
import { LOOPBACK, newKeyPair } from './ssh.ts';

const GREETING = 'Welcome!\r\nManage your domains at https://admin.relay.test/\r\nhttps://relay.test/docs/\r\n';

/** For each kind of relay, the port that it takes as a request for the web, and what it prints about a tunnel. */
const KINDS = {
  'localhost.run': {
    webPort: 80,
    announce: ({ name, site }) => `${name} tunneled with tls termination, ${site}\r\nSee https://relay.test/free\r\n`,
  },
  sish: {
    webPort: 80,
    announce: ({ name, site, webPort, tcpPort }) =>
      `\x1b[44mHTTP\x1b[0m: http://${name}:${webPort}\r\n\x1b[44mHTTPS\x1b[0m: ${site}\r\n` +
      `\x1b[44mTCP\x1b[0m: ${LOOPBACK}:${tcpPort}\r\n`,
  },
  // An sshd with a proxy in front of its port 8222.
  sshd: { webPort: 8222, announce: () => '' },
};

/** A relay on loopback. It offers one tunnel at a time, over HTTPS at `site` and over plain HTTP on `webPort`. */
class TestRelay {
  /** What goes wrong from now on: null, 'refuse-login', 'refuse-tunnel', 'hang', or 'closed-ports' for plain TCP. */
  fault = null;
  /** The user name of each login that was tried, and the number of connections that were made. */
  users = [];
  attempts = 0;
  hostKey = newKeyPair();
  names = 1;
  sockets = new Set();
  tunnel = null;

  constructor(kind, delayMs) {
    Object.assign(this, { kind, delayMs });
  }

  get name() {
    return `name${this.names}.relay.test`;
  }

  get site() {
    return `https://${this.name}:${this.tlsPort}`;
  }

  /** The text for the program's setting. */
  get setting() {
    return this.kind === 'sshd' ? `amy@${LOOPBACK}:${this.port} ${this.site}` : `${LOOPBACK}:${this.port}`;
  }

  /** Cuts every connection, of the host and of friends. */
  drop() {
    this.tunnel = null;
    for (const socket of this.sockets) socket.destroy();
  }

  /** Gives the tunnel another name, and announces that if it is open. Connections that are open stay so. */
  rename() {
    this.names++;
    this.print(KINDS[this.kind].announce(this));
  }

  print(text) {
    this.tunnel?.session?.write(text);
  }

  async start() {
    const sshPort = await this.listen(createServer({ noDelay: true }), (socket) => {
      new ssh2.Server({ hostKeys: [this.hostKey.private] }, (client) => this.serve(client)).injectSocket(socket);
    });
    this.port = await this.listen(createServer({ noDelay: true }), (socket) => {
      const inner = this.track(connect({ host: LOOPBACK, port: sshPort, noDelay: true }));
      this.attempts++;
      this.carry(socket, inner);
      this.carry(inner, socket);
    });
    const route = (socket) => socket.once('data', (head) => this.route(socket.pause(), head));
    this.webPort = await this.listen(createServer({ noDelay: true }), route);
    this.tlsPort = await this.listen(createTlsServer(throwawayCertificate()), route, 'secureConnection');
    this.tcpPort = await this.listen(createServer(), (socket) => this.forward(socket, this.tunnel?.tcp));
    onTestFinished(() => this.drop());
    return this;
  }

  async listen(server, onSocket, event = 'connection') {
    await once(server.on(event, (socket) => onSocket(this.track(socket))).listen(0, LOOPBACK), 'listening');
    onTestFinished(() => void server.close());
    return server.address().port;
  }

  track(socket) {
    this.sockets.add(socket);
    return socket.on('error', () => socket.destroy()).on('close', () => this.sockets.delete(socket));
  }

  /** Passes one direction of the host's connection on, after the delay, unless the relay hangs. */
  carry(from, to) {
    const later = (step) => (this.delayMs === 0 ? step() : setTimeout(step, this.delayMs));
    from.on('data', (chunk) => this.fault !== 'hang' && later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
  }

  serve(client) {
    const tunnel = { client };
    client.on('error', () => undefined);
    client.on('authentication', (login) => {
      if (login.method === 'none') this.users.push(login.username);
      if (login.method === 'publickey' && this.fault !== 'refuse-login') login.accept();
      else login.reject(['publickey']);
    });
    client.on('request', (accept, reject, _name, { bindAddr, bindPort }) => {
      const isWeb = bindPort === KINDS[this.kind].webPort;
      // The sshd has port 2222 in use, so that tests which run side by side do not compete for it.
      const isTcp = this.kind === 'sish' || (this.kind === 'sshd' && bindPort === 0);
      if (this.fault === 'refuse-tunnel' || !(isWeb || isTcp)) return reject();
      const port = bindPort || (this.fault === 'closed-ports' ? 1 : this.tcpPort);
      this.tunnel = Object.assign(tunnel, { [isWeb ? 'web' : 'tcp']: [bindAddr, port] });
      accept(port);
    });
    client.on('session', (accept) =>
      accept().on('shell', (acceptShell) => {
        tunnel.session = acceptShell();
        tunnel.session.stderr.write(GREETING);
        if (tunnel.web) tunnel.session.write(KINDS[this.kind].announce(this));
      }),
    );
    client.on('close', () => {
      if (this.tunnel === tunnel) this.tunnel = null;
    });
  }

  route(socket, head) {
    const [, host] = /^host: ([^:\r]+)/im.exec(head) ?? [];
    socket.unshift(head);
    this.forward(socket, host === this.name ? this.tunnel?.web : undefined);
  }

  forward(socket, binding) {
    if (binding === undefined) return socket.resume().end('HTTP/1.1 503 No tunnel here\r\nConnection: close\r\n\r\n');
    this.tunnel.client.forwardOut(...binding, LOOPBACK, 1, (error, channel) => {
      if (error || socket.destroyed) return [socket.destroy(), channel?.close()];
      socket.on('close', () => channel.unpipe().resume().end());
      channel.pipe(socket).pipe(channel);
    });
  }
}

/**
 * Starts a relay that behaves like localhost.run, like 'sish', or like an 'sshd' behind a proxy. `delayMs` is added
 * each way. Chromium needs --ignore-certificate-errors for its links. The relay stops with the test.
 */
export function startRelay({ kind = 'localhost.run', delayMs = 0 } = {}) {
  return new TestRelay(kind, delayMs).start();
}

/**
 * Has Amy open a table at home to "Anywhere", through the relay that a setting names. `untilLink` waits for the
 * relay's current link, and `untilNotice` for what Amy is told of the relay.
 */
export async function hostThrough(
  relay,
  {
    gameId = 'uno-classic',
    bots = [],
    folder = scratchFolder(),
    clock = new FakeClock({ time: Date.now(), runsImmediates: true }),
  } = {},
) {
  const { lobby, client, close } = openLocalLobby(folder, { clock, saving: 'never', preferences: { pace: 'instant' } });
  const hosting = new HomeServer(lobby, folder);
  const amy = new TestClient(client).run('set-name', { name: 'Amy' });
  amy.run('open', { gameId, bots, isPrivate: true, start: false });
  onTestFinished(async () => {
    close();
    const stopped = hosting.stop();
    relay.drop();
    await stopped;
  });
  const route = unwrap(networkChoices([], relay.setting).find(({ id }) => id === 'relay').route);
  if (route.relay.host !== LOOPBACK) throw new Error('A test may use no relay but one on loopback');
  unwrap(await startHosting(route, { hosting, send: client.send, room: amy.room, last: null }));
  const until = (read, part) =>
    eventually(() => {
      if (!read()?.includes(part)) throw new Error(`Expected ${part}, with ${amy.room.relayNotice} ${amy.room.links}`);
      return read();
    });
  return {
    ...{ amy, lobby, clock, folder, hosting },
    room: lobby.rooms[0],
    untilLink: () => until(() => amy.room.links[0], relay.site),
    untilNotice: (text) => until(() => amy.room.relayNotice, text),
  };
}
