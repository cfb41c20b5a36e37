import { createHash } from 'node:crypto';
import { createServer, type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Server, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { asSentence } from '../../core/text.ts';
import { admit, presentRejoinCode } from '../../lobby/access/arrival.ts';
import { BROWSER_KEY_PREFIX } from '../../lobby/access/identity.ts';
import type { Command } from '../../lobby/protocol/commands.ts';
import { invitationIn } from '../../lobby/protocol/invitation.ts';
import { checkPassword, needsNoLogin } from '../shared/access.ts';
import { addressOf, originOf } from '../shared/addresses.ts';
import { checkLimits } from '../shared/connection-limit.ts';
import type { TransportContext } from '../shared/transport-context.ts';
import { BrowserRunner } from './browser-runner.ts';
import { clientAddressOf, isFromOwnPage } from './headers.ts';
import { PageConnection } from './page-connection.ts';
import { createPageHandler, loadPageFiles } from './page-files.ts';
import { type Goodbye, type Hello, TAKEN_OVER } from './protocol.ts';

const OTHER_BUILD: Goodbye = { text: 'The game has been updated.', next: 'reload' };

/** The dependencies and settings of the web server. */
export interface WebContext extends TransportContext {
  /** The page's origin under the machine's `.local` name, or null if it is not served there. */
  readonly localSite: string | null;
  /** Whether a client's address is taken from the proxy's `X-Forwarded-For` header. */
  readonly trustsProxy: boolean;
}

/** The web server. It serves the page, and connects each page's WebSocket to the lobby. */
export class WebServer {
  readonly pages = new Set<PageConnection>();
  /** Each browser's link to the lobby, keyed by the hash of the secret that identifies the browser. */
  readonly browsers = new Map<string, BrowserRunner>();
  private readonly files = loadPageFiles();
  /** The open HTTP sockets that have not been upgraded to WebSockets. */
  readonly requests = new Set<Duplex & Pick<Socket, 'remoteAddress'>>();
  private readonly webSockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: this.context.lobby.options.limits.messageLength,
  });

  constructor(
    private readonly listener: Server,
    private readonly context: WebContext,
  ) {
    const http = createServer(
      createPageHandler(this.files, {
        sites: () => this.sites,
        localSite: context.localSite,
        place: context.lobby.options.place,
      }),
    );
    http.maxRequestsPerSocket = 1;
    http.on('upgrade', (request, _socket, head) => this.upgrade(request, head));
    // A browser that is waited for while it reconnects still uses resources, so it counts as a connection.
    context.connectionLimit.track(
      () => new Set([...this.pages, ...Array.from(this.browsers.values(), ({ page }) => page)]),
    );
    listener.on('connection', (socket) => this.receive(socket) && http.emit('connection', socket));
  }

  /** Closes the web port, shows players a message, and closes every connection. Browsers keep trying to reconnect. */
  async stop(text: string): Promise<void> {
    const pages = [...this.pages];
    this.listener.close();
    for (const socket of this.requests) socket.destroy();
    for (const browser of [...this.browsers.values()]) browser.dismiss({ text, next: 'reconnect' });
    for (const page of pages) page.end({ text, next: 'reconnect' });
    await Promise.all(pages.map(({ closed }) => closed));
  }

  /** Disconnects every browser, and tells its page to load itself from the origin that the server now has. */
  sendPagesTo(site: string): void {
    for (const browser of [...this.browsers.values()])
      browser.dismiss({ text: 'The table has a new link.', next: 'reconnect', site });
  }

  /** The origins under which the page is served now: those of the invitation links, and the `.local` one. */
  private get sites(): string[] {
    const { lobby, localSite } = this.context;
    return [lobby.listening?.sites ?? [], localSite ?? []].flat();
  }

  /** Registers an HTTP socket, or returns false if too many are open. Players' connections have a separate limit. */
  private receive(socket: Socket): boolean {
    const { clock, limits } = this.context.lobby.options;
    if (checkLimits(addressOf(socket), Array.from(this.requests, addressOf), limits).isCutOff) {
      socket.destroy();
      return false;
    }
    const cancel = clock.after(limits.loginMs, () => this.requests.has(socket) && socket.destroy());
    this.requests.add(socket);
    socket.on('error', () => socket.destroy());
    socket.once('close', () => {
      cancel();
      this.requests.delete(socket);
    });
    return true;
  }

  private upgrade(request: IncomingMessage, head: Buffer): void {
    const { lobby, connectionLimit, strangers, trustsProxy } = this.context;
    const { socket } = request;
    const refuse = (status: number): void =>
      void socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
        socket.destroy(),
      );
    const incoming = connectionLimit.check(clientAddressOf(request, trustsProxy));
    if (incoming.isCutOff) refuse(503);
    else if (request.url !== '/play') refuse(404);
    else if (!isFromOwnPage(request, this.sites)) {
      incoming.log("refused: its Origin or Host is not this server's");
      refuse(403);
    } else {
      this.webSockets.handleUpgrade(request, socket, head, (webSocket) => {
        const page = new PageConnection(webSocket, socket, incoming, lobby.options);
        this.requests.delete(socket);
        this.pages.add(page);
        page.closed.then(() => this.pages.delete(page));
        page.on('hello', (hello) => {
          const refusal =
            hello.build === this.files.build
              ? (this.checkAccess(hello, page.address) ?? this.play(page, hello))
              : OTHER_BUILD;
          if (refusal === null) strangers?.forget(socket);
          else page.end(refusal);
        });
      });
    }
  }

  /** Returns why a browser may not log in, or null if it may. An invitation does not replace the server's password. */
  private checkAccess({ password: given }: Hello, address: string): Goodbye | null {
    const { access, guesses } = this.context;
    const { password } = access;
    if (needsNoLogin(access)) return null;
    if (password === null) return { text: 'This server lets in only those who have an ssh key.', next: 'stop' };
    if (given === '') return { text: 'This server asks for its password.', next: 'ask-password' };
    const verdict = checkPassword(given, password, { address, guesses });
    if (verdict === 'right') return null;
    const text = verdict === 'wrong' ? 'That is not the password.' : 'Too many wrong passwords: wait a minute.';
    return { text, next: 'ask-password' };
  }

  /** Lets a tab take over from its browser's last, or else admits it to the lobby. Returns any refusal, or null. */
  private play(page: PageConnection, { secret, rejoinCode, ...hello }: Hello): Goodbye | null {
    const { lobby } = this.context;
    const { address, refusal, log } = page.incoming;
    const key = BROWSER_KEY_PREFIX + createHash('sha256').update(secret).digest('base64url');
    const invitation = invitationIn(hello.invitation) ?? '';
    const earlier = this.browsers.get(key);
    // A browser whose IP address has changed must be admitted again, because bans and limits apply by address.
    if (earlier?.address === address && earlier.matchesInvitation(invitation)) {
      log(`playing on, key ${key}`);
      earlier.moveTo(page);
      return null;
    }
    if (refusal !== null) return { text: refusal, next: 'reconnect' };
    const member = admit(lobby, { user: invitation, key, address, origin: originOf(address) }, rejoinCode);
    const hasLobby = lobby.options.place === 'server' && invitation !== '';
    if (!member.ok) return { text: asSentence(member.reason), next: hasLobby ? 'offer-lobby' : 'stop' };
    earlier?.dismiss(TAKEN_OVER);
    presentRejoinCode(lobby, member.value, rejoinCode);
    log(`playing as ${member.value.name} in a browser, key ${key}`);
    const onEnd = (): void => void this.browsers.delete(key);
    const entry: Command = hello.isWatching
      ? { type: 'join-by-code', code: invitation, watch: true }
      : { type: 'arrive' };
    const browser = new BrowserRunner(page, lobby, member.value, { entry, onEnd });
    this.browsers.set(key, browser);
    void browser.start();
    return null;
  }
}
