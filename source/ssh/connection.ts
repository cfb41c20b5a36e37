import type { Socket } from 'node:net';
import type { ServerChannel, Connection as SshClient, Session as SshSession } from 'ssh2';
import { Timer } from '../lobby/clock.ts';
import type { GuessLimit } from '../lobby/guess-limit.ts';
import type { Logger } from '../lobby/limits.ts';
import type { Lobby } from '../lobby/lobby.ts';
import { RateLimit } from '../lobby/rate-limit.ts';
import { messageOf } from '../storage/errors.ts';
import { DEFAULT_SETTINGS } from '../storage/settings.ts';
import type { Size } from '../terminal/frame.ts';
import { isLoopback } from './addresses.ts';
import { type Access, Authenticator } from './authenticator.ts';
import { RemoteTerminal, type StartFrontEnd } from './remote-terminal.ts';
import { ONLY_THE_GAME, parseRequest } from './request.ts';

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
export interface ConnectionContext {
  readonly lobby: Lobby;
  readonly startFrontEnd: StartFrontEnd;
  readonly access: Access;
  readonly guesses: GuessLimit;
  readonly log: Logger;
  /** Why it will be turned away as soon as it can be told, or null. */
  readonly refusal: string | null;
}

/**
 * One ssh client, from its first byte to its last. It answers requests for a terminal and the game, and no others:
 * ssh2 refuses every request that has no listener, so sftp and all forwarding are refused.
 */
export class Connection {
  readonly address: string;
  readonly closed: Promise<void>;
  private readonly timer = new Timer(this.context.lobby.options.clock);
  private ssh: SshClient | null = null;
  private terminal: RemoteTerminal | null = null;
  private sessions = 0;
  /** Why it is ending. The first reason stands, because later ones are only its effects. */
  private outcome: string | null = null;
  private isEnding = false;

  constructor(
    private readonly socket: Socket,
    private readonly context: ConnectionContext,
  ) {
    const { clock, limits } = context.lobby.options;
    this.address = socket.remoteAddress ?? '';
    this.timer.start(limits.loginMs, () => this.hangUp(`not playing within ${limits.loginMs / 1000} seconds`));
    this.closed = new Promise((done) => {
      socket.once('close', () => {
        this.terminal?.end(null);
        this.timer.stop();
        context.log(`closed: ${this.outcome ?? 'left'}`);
        done();
      });
    });
    const traffic = new RateLimit(clock, TRAFFIC.burst, TRAFFIC.perSecond);
    socket.setNoDelay(true).on('error', () => socket.destroy());
    socket.on('data', (chunk) => {
      if (traffic.spend(chunk.length) && socket.writableLength <= MAX_UNSENT_BYTES) return;
      this.outcome ??= 'too much traffic';
      socket.destroy();
    });
  }

  /** Takes over the ssh side, once the client has said that it speaks ssh. */
  attach(ssh: SshClient): void {
    const { access, guesses, lobby } = this.context;
    const maxPasswords = lobby.options.limits.passwordsPerConnection;
    const authenticator = new Authenticator({
      access,
      guesses,
      maxPasswords,
      address: this.address,
      drop: (reason) => this.hangUp(reason),
    });
    this.ssh = ssh;
    ssh.on('error', (error) => this.hangUp(messageOf(error).slice(0, 100)));
    ssh.on('authentication', (request) => authenticator.answer(request));
    ssh.on('session', (accept, reject) => {
      if (this.terminal !== null || ++this.sessions > MAX_SESSIONS) reject();
      else this.serve(accept(), authenticator);
    });
  }

  /** Restores the client's terminal, tells it why, and ends the connection. */
  end(message: string): void {
    if (this.terminal === null) this.hangUp(message);
    else this.terminal.end(message);
  }

  private serve(session: SshSession, authenticator: Authenticator): void {
    const env: Record<string, string> = {};
    let size: Size | null = null;
    const begin = (channel: ServerChannel, command: string): void => {
      const request = parseRequest(command);
      const refusal = this.context.refusal ?? this.outcome;
      const newline = size === null ? '\n' : '\r\n';
      channel.on('error', () => this.socket.destroy());
      if (this.terminal !== null) {
        closeChannel(channel, ['This connection is already playing.'], 1, newline);
        return;
      }
      if (refusal !== null || request === null || size === null) {
        const line = refusal ?? (request === null ? ONLY_THE_GAME : NEEDS_TERMINAL);
        closeChannel(channel, [line], 1, newline);
        this.destroySoon(line);
        return;
      }
      this.timer.stop();
      const { lobby, startFrontEnd, log } = this.context;
      const { address } = this;
      const { user, key } = authenticator;
      const member = lobby.connect(
        { user, key, address, origin: isLoopback(address) ? 'loopback' : 'network' },
        { ...DEFAULT_SETTINGS, animation: request.animation },
      );
      log(`playing as ${member.name}${key === null ? '' : `, key ${key}`}`);
      const onEnd = (reason: string | null, lines: readonly string[], error: unknown): void => {
        if (error !== undefined) log(`error: ${messageOf(error)}`);
        closeChannel(channel, lines, error === undefined ? 0 : 1, newline);
        this.destroySoon(reason);
      };
      const terminal = new RemoteTerminal(channel, { lobby, member, startFrontEnd, size, env, request, onEnd });
      this.terminal = terminal;
      channel.on('close', () => terminal.end(null)).on('end', () => terminal.end(null));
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
      this.terminal?.resize({ columns: cols, rows });
      accept?.();
    });
    session.once('shell', (accept) => begin(accept(), ''));
    session.once('exec', (accept, _reject, { command }) => begin(accept(), command));
  }

  private hangUp(reason: string): void {
    this.destroySoon(reason);
    this.terminal?.end(null);
    if (this.ssh === null) this.socket.end(`${reason}\r\n`);
    else this.ssh.end();
  }

  /** Sets the end once, so that nothing a client sends can put it off. */
  private destroySoon(reason: string | null): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.outcome ??= reason;
    this.timer.stop();
    if (!this.socket.destroyed) this.timer.start(LINGER_MS, () => this.socket.destroy());
  }
}

/** Leaves some lines on the client's screen, and closes the channel. */
function closeChannel(channel: ServerChannel, lines: readonly string[], status: number, newline: string): void {
  if (!channel.writable) return;
  channel.write(lines.map((line) => line + newline).join(''));
  channel.exit(status);
  channel.end();
}
