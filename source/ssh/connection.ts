import type { Socket } from 'node:net';
import type { Connection as Client, ServerChannel, Session as SshSession } from 'ssh2';
import { messageOf } from '../storage/errors.ts';
import type { Size } from '../terminal/frame.ts';
import { Allowance } from './allowance.ts';
import type { Guesses } from './guesses.ts';
import { Guest } from './guest.ts';
import type { Logger } from './limits.ts';
import type { Lobby } from './lobby.ts';
import { type Access, Login } from './login.ts';
import { ONLY_THE_GAME, readRequest } from './request.ts';
import { Visit } from './visit.tsx';

const NEEDS_TERMINAL = 'The game needs a terminal: connect with ssh -t.';
const WANTED_ENV = ['COLORTERM', 'NO_COLOR'];

/** Bytes of any kind, ssh's own included, that a client may send at once and each second. */
const TRAFFIC = { burst: 512 * 1024, perSecond: 64 * 1024 };

/** ssh's flow control trusts the client's word. One that has left this much unread is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const MAX_SESSIONS = 8;

/** How long a client gets to take its last bytes and hang up. */
const LINGER_MS = 1500;

/** What a connection needs from its server. */
export interface Reception {
  readonly lobby: Lobby;
  readonly access: Access;
  readonly guesses: Guesses;
  readonly log: Logger;
  /** Why it will be turned away as soon as it can be told, or null. */
  readonly refusal: string | null;
}

/**
 * One client, from its first byte to its last. It answers requests for a terminal and the game, and no others:
 * ssh2 refuses every request that has no listener, so sftp and all forwarding are refused.
 */
export class Connection {
  readonly address: string;
  readonly closed: Promise<void>;
  private readonly socket: Socket;
  private readonly reception: Reception;
  private timer: NodeJS.Timeout;
  private client: Client | null = null;
  private visit: Visit | null = null;
  private sessions = 0;
  /** Why it is ending. The first reason stands, because later ones are only its effects. */
  private outcome: string | null = null;
  private isEnding = false;

  constructor(socket: Socket, reception: Reception) {
    const { loginMs } = reception.lobby.limits;
    this.socket = socket;
    this.reception = reception;
    this.address = socket.remoteAddress ?? '';
    this.timer = setTimeout(() => this.hangUp(`not playing within ${loginMs / 1000} seconds`), loginMs);
    this.closed = new Promise((done) => {
      socket.once('close', () => {
        this.visit?.end(null);
        clearTimeout(this.timer);
        reception.log(`closed: ${this.outcome ?? 'left'}`);
        done();
      });
    });
    const traffic = new Allowance(TRAFFIC.burst, TRAFFIC.perSecond);
    socket.setNoDelay(true).on('error', () => socket.destroy());
    socket.on('data', (chunk) => {
      if (traffic.spend(chunk.length) && socket.writableLength <= MAX_UNSENT_BYTES) return;
      this.outcome ??= 'too much traffic';
      socket.destroy();
    });
  }

  /** Takes over the ssh side, once the client has said that it speaks ssh. */
  attach(client: Client): void {
    const { access, guesses, lobby } = this.reception;
    const mostPasswords = lobby.limits.passwordsPerConnection;
    const login = new Login({
      access,
      guesses,
      mostPasswords,
      address: this.address,
      drop: (reason) => this.hangUp(reason),
    });
    this.client = client;
    client.on('error', (error) => this.hangUp(messageOf(error).slice(0, 100)));
    client.on('authentication', (context) => login.answer(context));
    client.on('session', (accept, reject) => {
      if (this.visit !== null || ++this.sessions > MAX_SESSIONS) reject();
      else this.serve(accept(), login);
    });
  }

  /** Restores the client's terminal, tells it why, and ends the connection. */
  end(farewell: string): void {
    if (this.visit === null) this.hangUp(farewell);
    else this.visit.end(farewell);
  }

  private serve(session: SshSession, login: Login): void {
    const env: Record<string, string> = {};
    let size: Size | null = null;
    const begin = (channel: ServerChannel, command: string): void => {
      const request = readRequest(command);
      const refusal = this.reception.refusal ?? this.outcome;
      const newline = size === null ? '\n' : '\r\n';
      channel.on('error', () => this.socket.destroy());
      if (this.visit !== null) {
        closeChannel(channel, ['This connection is already playing.'], 1, newline);
        return;
      }
      if (refusal !== null || request === null || size === null) {
        const line = refusal ?? (request === null ? ONLY_THE_GAME : NEEDS_TERMINAL);
        closeChannel(channel, [line], 1, newline);
        this.destroySoon(line);
        return;
      }
      clearTimeout(this.timer);
      const guest = new Guest({ user: login.user, key: login.key, address: this.address }, this.reception.lobby.limits);
      this.reception.log(`playing as ${guest.name}${login.key === null ? '' : `, key ${login.key}`}`);
      const visit = new Visit(channel, guest, this.reception.lobby, { size, env, request }, (handOverEvents) => {
        const { reason, wayBack, error } = handOverEvents;
        if (error !== undefined) this.reception.log(`error: ${messageOf(error)}`);
        closeChannel(channel, reason === null ? wayBack : [reason, ...wayBack], error === undefined ? 0 : 1, newline);
        this.destroySoon(reason);
      });
      this.visit = visit;
      channel.on('close', () => visit.end(null)).on('end', () => visit.end(null));
    };

    // A client that wants no answer to a request gets no `accept` to call.
    session.on('pty', (accept, _reject, pty) => {
      env.TERM = 'term' in pty ? String(pty.term) : '';
      size = { columns: pty.cols, rows: pty.rows };
      accept?.();
    });
    session.on('env', (accept, _reject, { key, val }) => {
      if (WANTED_ENV.includes(key)) env[key] = val;
      accept?.();
    });
    session.on('window-change', (accept, _reject, { cols, rows }) => {
      if (size !== null) size = { columns: cols, rows };
      this.visit?.resize({ columns: cols, rows });
      accept?.();
    });
    session.once('shell', (accept) => begin(accept(), ''));
    session.once('exec', (accept, _reject, { command }) => begin(accept(), command));
  }

  private hangUp(reason: string): void {
    this.destroySoon(reason);
    this.visit?.end(null);
    if (this.client === null) this.socket.end(`${reason}\r\n`);
    else this.client.end();
  }

  /** Sets the end once, so that nothing a client sends can put it off. */
  private destroySoon(reason: string | null): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.outcome ??= reason;
    clearTimeout(this.timer);
    if (!this.socket.destroyed) this.timer = setTimeout(() => this.socket.destroy(), LINGER_MS);
  }
}

/** Leaves some lines on the client's screen, and closes the channel. */
function closeChannel(channel: ServerChannel, lines: readonly string[], status: number, newline: string): void {
  if (!channel.writable) return;
  channel.write(lines.map((line) => line + newline).join(''));
  channel.exit(status);
  channel.end();
}
