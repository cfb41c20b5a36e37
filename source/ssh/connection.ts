import type { Socket } from 'node:net';
import type { ServerChannel, Connection as SshClient, Session as SshSession } from 'ssh2';
import { asSentence } from '../core/text.ts';
import { admit } from '../lobby/arrival.ts';
import { Timer } from '../lobby/clock.ts';
import type { GuessLimit } from '../lobby/guess-limit.ts';
import type { Logger } from '../lobby/limits.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { Member } from '../lobby/member.ts';
import { RateLimit } from '../lobby/rate-limit.ts';
import { messageOf } from '../storage/errors.ts';
import { TERMINAL_VARIABLES } from '../terminal/capabilities.ts';
import type { Size } from '../terminal/frame.ts';
import { isLoopback } from './addresses.ts';
import { type Access, Authenticator } from './authenticator.ts';
import type { ChooseFrontEnd, FrontEnd } from './front-end.ts';
import type { Peer } from './paced-output.ts';
import { type Ending, RemoteSession, type RemoteSessionOptions } from './remote-session.ts';

/** ssh's flow control trusts the client's word. One that has left this much unread is not reading. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const MAX_CHANNELS = 8;

/** How long a client gets to take its last bytes and hang up. */
const LINGER_MS = 1500;

type ClientTerminal = Pick<RemoteSessionOptions, 'size' | 'env' | 'peer'>;

/** What a connection needs from its server. */
export interface ConnectionContext {
  readonly lobby: Lobby;
  readonly chooseFrontEnd: ChooseFrontEnd;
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
  private readonly readTimer = new Timer(this.context.lobby.options.clock);
  private ssh: SshClient | null = null;
  private session: RemoteSession | null = null;
  private channels = 0;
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
        this.session?.end(null);
        this.timer.stop();
        this.readTimer.stop();
        context.log(`closed: ${this.outcome ?? 'left'}`);
        done();
      });
    });
    const traffic = new RateLimit(clock, limits.trafficBurst, limits.trafficPerSecond);
    socket.setNoDelay(true).on('error', () => socket.destroy());
    socket.on('data', (chunk) => {
      const waitMs = traffic.overspend(chunk.length);
      if (socket.writableLength > MAX_UNSENT_BYTES) {
        this.outcome ??= 'not reading';
        socket.destroy();
      } else if (waitMs > 0) {
        // It may be only a long paste, so the client is slowed down and not cut off.
        socket.pause();
        this.readTimer.start(waitMs, () => socket.resume());
      }
    });
  }

  /** Takes over the ssh side, once the client has said that it speaks ssh. */
  attach(peer: Peer): void {
    const { ssh } = peer;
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
      if (this.session !== null || ++this.channels > MAX_CHANNELS) reject();
      else this.serve(peer, accept(), authenticator);
    });
  }

  /** Restores the client's terminal, tells it why, and ends the connection. */
  end(message: string): void {
    if (this.session === null) this.hangUp(message);
    else this.session.end(message);
  }

  private serve(peer: Peer, session: SshSession, authenticator: Authenticator): void {
    const env: Record<string, string> = {};
    let size: Size | null = null;
    const begin = (channel: ServerChannel, command: string): void => {
      channel.on('error', () => this.socket.destroy());
      this.begin(channel, command, { size, env, peer }, authenticator);
    };

    // A client that wants no answer to a request gets no `accept` to call.
    session.on('pty', (accept, _reject, pty) => {
      env.TERM = 'term' in pty ? String(pty.term) : '';
      size = { columns: pty.cols, rows: pty.rows };
      accept?.();
    });
    session.on('env', (accept, _reject, { key, val }) => {
      if (TERMINAL_VARIABLES.includes(key)) env[key] = val;
      accept?.();
    });
    session.on('window-change', (accept, _reject, { cols, rows }) => {
      if (size !== null) size = { columns: cols, rows };
      this.session?.resize({ columns: cols, rows });
      accept?.();
    });
    session.once('shell', (accept) => begin(accept(), ''));
    session.once('exec', (accept, _reject, { command }) => begin(accept(), command));
  }

  /** Starts what a client's command asks for, or says why not. */
  private begin(channel: ServerChannel, command: string, terminal: ClientTerminal, login: Authenticator): void {
    const { lobby, log } = this.context;
    const hasTerminal = terminal.size !== null;
    if (this.session !== null) {
      closeChannel(channel, ['This connection is already playing.'], 1, hasTerminal);
      return;
    }
    const onEnd = ({ reason, lines, status, error }: Ending): void => {
      if (error !== undefined) log(`error: ${messageOf(error)}`);
      closeChannel(channel, lines, status, hasTerminal);
      this.destroySoon(reason);
    };
    const admitted = this.admit(command, hasTerminal ? (terminal.env.TERM ?? '') : null, login);
    if ('status' in admitted) {
      onEnd(admitted);
      return;
    }
    const { member, frontEnd } = admitted;
    this.timer.stop();
    log(`playing as ${member.name}${login.key === null ? '' : `, key ${login.key}`}`);
    this.session = new RemoteSession(channel, frontEnd, { ...terminal, lobby, member, onEnd });
    this.session.start();
  }

  /** The member that a client becomes and the front end that it gets, or else how its connection ends. */
  private admit(
    command: string,
    term: string | null,
    { user, key }: Authenticator,
  ): { readonly member: Member; readonly frontEnd: FrontEnd } | Ending {
    const { lobby, chooseFrontEnd } = this.context;
    const { commandLength } = lobby.options.limits;
    const { address } = this;
    const refuse = (reason: string): Ending => ({ reason, lines: [reason], status: 1 });
    const refusal = this.context.refusal ?? this.outcome;
    if (refusal !== null) return refuse(refusal);
    if (command.length > commandLength) return refuse(`A command can have at most ${commandLength} characters.`);
    const frontEnd = chooseFrontEnd(command, term);
    // The reply stays out of the log, since it may quote a code.
    if (frontEnd.kind === 'reply')
      return { reason: 'its command starts no game', lines: [frontEnd.text], status: frontEnd.status };
    const origin = isLoopback(address) ? 'loopback' : 'network';
    const member = admit(lobby, { user, key, address, origin, isProgram: frontEnd.kind === 'json' });
    return member.ok ? { member: member.value, frontEnd } : refuse(asSentence(member.reason));
  }

  private hangUp(reason: string): void {
    this.destroySoon(reason);
    this.session?.end(null);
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

/** Leaves some lines with the client, and closes the channel. Without a terminal they stay out of its standard output. */
function closeChannel(channel: ServerChannel, lines: readonly string[], status: number, hasTerminal: boolean): void {
  if (!channel.writable) return;
  const text = lines.map((line) => line + (hasTerminal ? '\r\n' : '\n')).join('');
  if (text !== '') (hasTerminal ? channel : channel.stderr).write(text);
  channel.exit(status);
  channel.end();
}
