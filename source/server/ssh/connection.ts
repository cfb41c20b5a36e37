import type { Socket } from 'node:net';
import type { ServerChannel, Connection as SshClient, Session as SshSession } from 'ssh2';
import { asSentence } from '../../core/text.ts';
import { admit } from '../../lobby/access/arrival.ts';
import { Timer } from '../../lobby/clock.ts';
import type { Member } from '../../lobby/member.ts';
import { isHeldByKey } from '../../lobby/seating/room-seat.ts';
import { messageOf } from '../../storage/files/errors.ts';
import { TERMINAL_VARIABLES } from '../../terminal/capabilities.ts';
import type { Size } from '../../terminal/output/frame.ts';
import { originOf } from '../shared/addresses.ts';
import type { IncomingConnection } from '../shared/connection-limit.ts';
import type { ChooseFrontEnd, FrontEnd } from '../shared/front-end.ts';
import type { RunResult } from '../shared/front-end-runner.ts';
import { ScreenRunner } from '../shared/screen-runner.ts';
import { LINGER_MS, limitTraffic } from '../shared/traffic.ts';
import type { TransportContext } from '../shared/transport.ts';
import { Authenticator } from './authenticator.ts';
import { channelOutput, type SshPeer } from './channel-output.ts';
import { LineRunner } from './line-runner.ts';

const MAX_CHANNELS = 8;

/** What a client reports when it does not know its window's size. */
const NO_SIZE: Size = { columns: 0, rows: 0 };

/** What the ssh transport needs. */
export interface SshContext extends TransportContext {
  readonly chooseFrontEnd: ChooseFrontEnd;
}

interface ClientTerminal {
  /** Null without a terminal. */
  readonly size: Size | null;
  readonly env: Readonly<Record<string, string>>;
  readonly peer: SshPeer;
}

/** How a channel closes: the reason for the log, and the lines and the status for the client. */
interface Closing extends Pick<RunResult, 'reason' | 'status'> {
  readonly lines: readonly string[];
}

/**
 * One ssh client, from its first byte to its last. It answers requests for a terminal and the game, and no others:
 * ssh2 refuses every request that has no listener, so sftp and all forwarding are refused.
 */
export class SshConnection {
  readonly address = this.context.address;
  readonly closed: Promise<void>;
  private readonly timer = new Timer(this.context.lobby.options.clock);
  private ssh: SshClient | null = null;
  private runner: ScreenRunner | LineRunner | null = null;
  private channels = 0;
  /** Why it is ending. The first reason stands, because later ones are only its effects. */
  private closeReason: string | null = null;
  private isEnding = false;

  constructor(
    private readonly socket: Socket,
    private readonly context: SshContext & IncomingConnection,
  ) {
    const { limits } = context.lobby.options;
    this.timer.start(limits.loginMs, () => this.hangUp(`not playing within ${limits.loginMs / 1000} seconds`));
    this.closed = new Promise((done) => {
      socket.once('close', () => {
        this.runner?.end(null);
        this.timer.stop();
        context.log(`closed: ${this.closeReason ?? 'left'}`);
        done();
      });
    });
    socket.on('error', () => socket.destroy());
    limitTraffic(socket, context.lobby.options, (reason) => {
      this.closeReason ??= reason;
    });
  }

  /** Takes over the ssh side, once the client has said that it speaks ssh. */
  attach(peer: SshPeer): void {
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
      if (this.runner !== null || ++this.channels > MAX_CHANNELS) reject();
      else this.serve(peer, accept(), authenticator);
    });
  }

  /** Restores the client's terminal, tells it why, and ends the connection. */
  end(message: string): void {
    if (this.runner === null) this.hangUp(message);
    else this.runner.end(message);
  }

  private serve(peer: SshPeer, session: SshSession, authenticator: Authenticator): void {
    const env: Record<string, string> = {};
    let size: Size | null = null;
    const begin = (channel: ServerChannel, commandLine: string): void => {
      channel.on('error', () => this.socket.destroy());
      this.begin(channel, commandLine, { size, env, peer }, authenticator);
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
      if (this.runner instanceof ScreenRunner) this.runner.resize({ columns: cols, rows });
      accept?.();
    });
    session.once('shell', (accept) => begin(accept(), ''));
    session.once('exec', (accept, _reject, { command }) => begin(accept(), command));
  }

  /** Starts what a client's command asks for, or says why not. */
  private begin(channel: ServerChannel, commandLine: string, terminal: ClientTerminal, login: Authenticator): void {
    const { lobby, log } = this.context;
    const { size, env, peer } = terminal;
    const hasTerminal = size !== null;
    if (this.runner !== null) {
      closeChannel(channel, ['This connection is already playing.'], 1, hasTerminal);
      return;
    }
    const close = ({ reason, lines, status }: Closing): void => {
      closeChannel(channel, lines, status, hasTerminal);
      this.destroySoon(reason);
    };
    const onEnd = (ending: RunResult): void => {
      if (ending.error !== undefined) log(`error: ${messageOf(ending.error)}`);
      close({ ...ending, lines: goodbyeLines(ending, login.key) });
    };
    const admitted = this.admitClient(commandLine, hasTerminal ? (env.TERM ?? '') : null, login);
    if ('status' in admitted) {
      close(admitted);
      return;
    }
    const { member, frontEnd } = admitted;
    this.timer.stop();
    log(`playing as ${member.name}${login.key === null ? '' : `, key ${login.key}`}`);
    const options = { lobby, member, env, onEnd, input: channel };
    this.runner =
      frontEnd.kind === 'screen'
        ? new ScreenRunner({ ...options, frontEnd, output: channelOutput(channel, peer), size: size ?? NO_SIZE })
        : new LineRunner({ ...options, frontEnd, hasTerminal });
    this.runner.start();
  }

  /** The member that a client becomes and the front end that it gets, or else how its connection ends. */
  private admitClient(
    commandLine: string,
    term: string | null,
    { user, key }: Authenticator,
  ): { readonly member: Member; readonly frontEnd: FrontEnd } | Closing {
    const { lobby, chooseFrontEnd } = this.context;
    const { commandLength } = lobby.options.limits;
    const { address } = this;
    const refuse = (reason: string): Closing => ({ reason, lines: [reason], status: 1 });
    const refusal = this.context.refusal ?? this.closeReason;
    if (refusal !== null) return refuse(refusal);
    if (commandLine.length > commandLength) return refuse(`A command can have at most ${commandLength} characters.`);
    const frontEnd = chooseFrontEnd(commandLine, term);
    // The reply stays out of the log, since it may quote a code.
    if (frontEnd.kind === 'reply')
      return { reason: 'its command starts no game', lines: [frontEnd.text], status: frontEnd.status };
    const member = admit(
      lobby,
      { user, key, address, origin: originOf(address), isProgram: frontEnd.kind === 'json' },
      frontEnd.code,
    );
    return member.ok ? { member: member.value, frontEnd } : refuse(asSentence(member.reason));
  }

  private hangUp(reason: string): void {
    this.destroySoon(reason);
    this.runner?.end(null);
    if (this.ssh === null) this.socket.end(`${reason}\r\n`);
    else this.ssh.end();
  }

  /** Sets the end once, so that nothing a client sends can put it off. */
  private destroySoon(reason: string | null): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.closeReason ??= reason;
    this.timer.stop();
    if (!this.socket.destroyed) this.timer.start(LINGER_MS, () => this.socket.destroy());
  }
}

/** Why a session has ended, and how its player gets back into their seat. */
function goodbyeLines({ reason, claim, saveWarning }: RunResult, key: string | null): string[] {
  // On one line with the sentence before it, the code would be split at column 80.
  const how = `Come back with ${isHeldByKey(claim, key) ? 'this key or ' : ''}the rejoin code ${claim?.rejoinCode.toUpperCase()}.`;
  return [reason ?? [], claim === null ? [] : ['Your seat is kept.', how, ...saveWarning]].flat();
}

/** Leaves some lines with the client, and closes the channel. Without a terminal they stay out of its standard output. */
function closeChannel(channel: ServerChannel, lines: readonly string[], status: number, hasTerminal: boolean): void {
  if (!channel.writable) return;
  const text = lines.map((line) => line + (hasTerminal ? '\r\n' : '\n')).join('');
  if (text !== '') (hasTerminal ? channel : channel.stderr).write(text);
  channel.exit(status);
  channel.end();
}
