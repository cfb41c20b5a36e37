import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { Screen } from './screen.ts';
import { LOOPBACK, startServer } from './ssh.ts';

/** A server in this process that serves browsers too. */
export function startWebServer({ web, ...settings } = {}) {
  return startServer({ ...settings, web: { port: 0, ...web } });
}

/** What a browser makes up once, and keeps. */
export function newSecret() {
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

/** What the page does, without a browser. */
export class FakePage extends Screen {
  statuses = [];
  pings = 0;
  /** While this is set, pings wait for their answers. */
  isFrozen = false;

  constructor(socket, size) {
    super((keys) => socket.send(Buffer.from(keys)), size);
    this.socket = socket;
    let goodbye = null;
    socket.on('message', (data, isBinary) => {
      const message = isBinary ? this.receive(data.toString()) : JSON.parse(data);
      if (message?.type === 'status') this.statuses.push(message);
      if (message?.type === 'goodbye') goodbye = { text: message.text, next: message.next };
      if (message?.type === 'ping' && ++this.pings && !this.isFrozen) this.thaw();
    });
    /** Gives the server's last words, if it had any, once the connection has closed. */
    this.closed = new Promise((done) => socket.on('close', () => done(goodbye)));
  }

  get status() {
    return this.statuses.at(-1);
  }

  tell(message) {
    this.socket.send(JSON.stringify(message));
  }

  thaw() {
    this.isFrozen = false;
    for (; this.pings > 0; this.pings--) this.tell({ type: 'pong' });
  }
}

/** Connects as a page does. */
export async function visit(server, { headers, size = { columns: 80, rows: 24 }, ...given } = {}) {
  const page = new FakePage(await openSocket(server, headers), size);
  page.login = { secret: newSecret(), invitation: '', password: '', headers, ...given };
  page.tell({ type: 'hello', size, ...page.login });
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
