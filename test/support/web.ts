import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { loadPageFiles } from '../../source/server/web/page-files.ts';
import { SecureChannel } from '../../source/server/web/secure-channel.ts';
import { LOOPBACK, startServer } from './ssh.ts';
import { BrowserScreen } from './wire.ts';

/** A server in this process that serves browsers too. */
export function startWebServer({ web, ...settings } = {}) {
  return startServer({ ...settings, web: { port: 0, ...web } });
}

const BUILD = loadPageFiles().build;

/** What a browser makes up once, and keeps. */
function newSecret() {
  return randomBytes(32).toString('hex');
}

/** Makes one request, with its path and headers exactly as given. */
export async function get({ webPort }, path, options = {}) {
  const [response] = await once(request({ host: LOOPBACK, port: webPort, path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** Opens a WebSocket as the server's own page would, unless `headers` say otherwise. It is rejected if it is refused. */
export async function openSocket({ webPort }, { path = '/play', ...headers } = {}) {
  const sent = Object.entries({ origin: `http://${LOOPBACK}:${webPort}`, ...headers }).filter(([, value]) => value);
  const socket = new WebSocket(`ws://${LOOPBACK}:${webPort}${path}`, { headers: Object.fromEntries(sent) });
  onTestFinished(() => socket.terminate());
  await once(socket, 'open');
  return socket;
}

/** Exchanges keys on a socket, as a page does. Gives the channel. */
async function exchangeKeys(socket) {
  const channel = new SecureChannel();
  socket.send(channel.publicKey);
  const [key] = await once(socket, 'message');
  if (!channel.accept(key)) throw new Error(`The server sent no key: ${key}`);
  return channel;
}

/** What the page does, without a browser. */
class FakePage extends BrowserScreen {
  statuses = [];
  /** The text of each message from the server. */
  heard = [];
  pings = 0;
  /** While this is set, pings wait for their answers. */
  isFrozen = false;

  constructor(socket, channel, settings) {
    super({
      ...settings,
      transmit: (command) => this.tell({ type: 'command', command }),
      onEnd: () => this.tell({ type: 'quit' }),
    });
    Object.assign(this, { socket, channel });
    let goodbye = null;
    socket.on('message', (data) => {
      this.heard.push(channel.decrypt(data));
      const message = JSON.parse(this.heard.at(-1));
      if (message.type === 'update') this.app.update(message);
      if (message.type === 'status') this.statuses.push(message);
      if (message.type === 'goodbye') goodbye = { text: message.text, next: message.next, site: message.site };
      if (message.type === 'ping' && ++this.pings && !this.isFrozen) this.thaw();
    });
    /** Gives the server's last words, if it had any, once the connection has closed. */
    this.closed = new Promise((done) => socket.on('close', () => done(goodbye)));
  }

  get status() {
    return this.statuses.at(-1);
  }

  tell(message) {
    this.socket.send(this.channel.encrypt(JSON.stringify(message)));
  }

  /** Sends anything as a command, as no screen would. It gives the reason for a refusal, or else undefined. */
  command(command) {
    return new Promise((done) => this.app.client.send(command, ({ reason }) => done(reason)));
  }

  thaw() {
    this.isFrozen = false;
    for (; this.pings > 0; this.pings--) this.tell({ type: 'pong', isActive: false });
  }
}

/** Connects as a page does, but says nothing yet. */
export async function openPage(server, headers, settings) {
  const socket = await openSocket(server, headers);
  return new FakePage(socket, await exchangeKeys(socket), settings);
}

/** Connects as a page does. */
export async function visit(server, { headers, size, drafts = new Map(), ...given } = {}) {
  const page = await openPage(server, headers, { size, drafts });
  page.login = { secret: newSecret(), invitation: '', rejoinCode: '', password: '', headers, drafts, ...given };
  page.tell({ type: 'hello', build: BUILD, ...page.login });
  return page;
}

/** Follows a room's link, gives a name and sits down. */
export async function sitDown(server, { invitation }, name, settings) {
  const page = await visit(server, { invitation, ...settings });
  await page.until('What is your name?');
  page.press(name, 'enter');
  await page.until(`${name} sat down.`);
  return page;
}
