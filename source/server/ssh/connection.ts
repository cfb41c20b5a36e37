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
import type { RunResult } from '../shared/front-end-runner.ts';
import { LINGER_MS, limitTraffic } from '../shared/traffic.ts';
import type { TransportContext } from '../shared/transport-context.ts';
import { Authenticator } from './authenticator.ts';
import { channelOutput, type SshPeer } from './channel-output.ts';
import type { FrontEnd, FrontEnds } from './front-end.ts';
import { LineRunner } from './line-runner.ts';
import { ScreenRunner } from './screens/screen-runner.ts';

const MAX_CHANNELS = 8;

/** The window size that an ssh client reports when it does not know its real size. */
const NO_SIZE: Size = { columns: 0, rows: 0 };

/** The dependencies of the ssh server. */
export interface SshContext extends TransportContext {
  readonly frontEnds: FrontEnds;
}

interface ClientTerminal {
  /** The client's window size, or null if the client did not request a terminal. */
  readonly size: Size | null;
  readonly env: Readonly<Record<string, string>>;
  readonly peer: SshPeer;
}

/** The details for closing an ssh channel: a reason to log, and the final lines and exit status for the client. */
interface Closing extends Pick<RunResult, 'reason' | 'status'> {
  readonly lines: readonly string[];
}

/**
 * One ssh client's connection, from the first byte to the close. It only handles requests for a terminal and the game.
 * ssh2 refuses every request that has no listener, so sftp and all forwarding are refused.
 */
export class SshConnection {
  readonly address = this.context.address;
  readonly closed: Promise<void>;
  private readonly timer = new Timer(this.context.lobby.options.clock);
  private ssh: SshClient | null = null;
  private runner: ScreenRunner | LineRunner | null = null;
  private channels = 0;
  /** The logged reason for closing the connection. The first reason is kept, as later ones are only its effects. */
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

  /** Starts handling authentication and ssh sessions, once the client has sent its ssh version string. */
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

  /** Restores the client's terminal, shows a message, and closes the connection. */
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

    // ssh2 passes no `accept` callback when the client does not want a reply to its request.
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

  /** Starts the user interface that an ssh client's command line asks for, or closes the channel with an error. */
  private begin(channel: ServerChannel, commandLine: string, terminal: ClientTerminal, login: Authenticator): void {
    const { lobby, log, frontEnds } = this.context;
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
    this.context.strangers?.forget(this.socket);
    log(`playing as ${member.name}${login.key === null ? '' : `, key ${login.key}`}`);
    const options = { lobby, member, env, onEnd, channel };
    this.runner =
      frontEnd.kind === 'screen'
        ? new ScreenRunner({
            ...options,
            frontEnd,
            log,
            pool: frontEnds.screens,
            output: channelOutput(channel, peer),
            size: size ?? NO_SIZE,
          })
        : new LineRunner({ ...options, frontEnd, hasTerminal });
    channel.on('close', () => this.runner?.end(null));
    void this.runner.start();
  }

  /** Admits an ssh client to the lobby and picks its user interface, or returns the message to disconnect it with. */
  private admitClient(
    commandLine: string,
    term: string | null,
    { user, key }: Authenticator,
  ): { readonly member: Member; readonly frontEnd: FrontEnd } | Closing {
    const { lobby, frontEnds } = this.context;
    const { commandLineLength, screens } = lobby.options.limits;
    const { address } = this;
    const refuse = (reason: string): Closing => ({ reason, lines: [reason], status: 1 });
    const refusal = this.context.refusal ?? this.closeReason;
    if (refusal !== null) return refuse(refusal);
    if (commandLine.length > commandLineLength)
      return refuse(`A command can have at most ${commandLineLength} characters.`);
    const frontEnd = frontEnds.chooseFrontEnd(commandLine, term);
    // The reply to the client's command line is not logged, because it may quote a secret code.
    if (frontEnd.kind === 'reply')
      return { reason: 'its command starts no game', lines: [frontEnd.text], status: frontEnd.status };
    if (frontEnd.kind === 'screen' && frontEnds.screens.size >= screens)
      return refuse(`The server already draws its limit of ${screens} screens. Use a browser, or the command plain.`);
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

  /** Schedules the socket's destruction only once, so that a client cannot postpone it by sending more data. */
  private destroySoon(reason: string | null): void {
    if (this.isEnding) return;
    this.isEnding = true;
    this.closeReason ??= reason;
    this.timer.stop();
    if (!this.socket.destroyed) this.timer.start(LINGER_MS, () => this.socket.destroy());
  }
}

/** Returns the last lines shown to an ssh player: why they were disconnected, and how to get their seat back. */
function goodbyeLines({ reason, claim, saveWarning }: RunResult, key: string | null): string[] {
  // Each sentence gets its own line, so that an 80-column terminal does not split a word or the code.
  const sentences = reason?.split(/(?<=\.) (?=\p{Lu})/u) ?? [];
  if (claim === null) return sentences;
  const code = claim.rejoinCode.toUpperCase();
  return [
    ...sentences,
    'Your seat is kept.',
    `Come back with ${isHeldByKey(claim, key) ? 'this key or ' : ''}the rejoin code ${code}.`,
    `To use the code, put -t join ${code} after your ssh command.`,
    ...saveWarning,
  ];
}

/** Prints final lines and closes an ssh channel. A client without a terminal gets the lines on standard error. */
function closeChannel(channel: ServerChannel, lines: readonly string[], status: number, hasTerminal: boolean): void {
  if (!channel.writable) return;
  const text = lines.map((line) => line + (hasTerminal ? '\r\n' : '\n')).join('');
  if (text !== '') (hasTerminal ? channel : channel.stderr).write(text);
  channel.exit(status);
  channel.end();
}
