import type { ServerChannel } from 'ssh2';
import { asSentence, formatCount } from '../core/text.ts';
import { Timer } from '../lobby/clock.ts';
import { createClient } from '../lobby/create-client.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { Member } from '../lobby/member.ts';
import { RateLimit } from '../lobby/rate-limit.ts';
import type { Size } from '../terminal/frame.ts';
import type { FrontEnd, LineFrontEnd, ScreenFrontEnd } from './front-end.ts';
import { pipedStreams, terminalStreams } from './line-streams.ts';
import { PacedOutput, type Peer } from './paced-output.ts';

/** How a session ended. */
export interface Ending {
  /** Null if the player ended it. */
  readonly reason: string | null;
  /** These may hold the rejoin code, so they are for the player alone. */
  readonly lines: readonly string[];
  readonly status: number;
  readonly error?: unknown;
}

/** What a remote session is made from. */
export interface RemoteSessionOptions {
  readonly lobby: Lobby;
  readonly member: Member;
  /** Null without a terminal. */
  readonly size: Size | null;
  readonly env: Readonly<Record<string, string>>;
  readonly peer: Peer;
  onEnd(ending: Ending): void;
}

/** One member's front end at the end of a channel, held to the lobby's limits from its first byte to its last. */
export class RemoteSession {
  private readonly client = createClient(this.options.lobby, this.options.member);
  private readonly idle = new Timer(this.options.lobby.options.clock);
  private readonly throttle = new Timer(this.options.lobby.options.clock);
  private screen: ReturnType<ScreenFrontEnd['start']> | null = null;
  private reason: string | null = null;
  private isOver = false;

  constructor(
    private readonly channel: ServerChannel,
    private readonly frontEnd: FrontEnd,
    private readonly options: RemoteSessionOptions,
  ) {}

  /** Takes the member to where their command asks, and starts the front end. */
  start(): void {
    const { channel, frontEnd } = this;
    const { member } = this.options;
    member.disconnected.subscribe(() => {
      this.reason ??= member.notice ?? null;
      // The lobby, or the member's own screen, is still at work.
      queueMicrotask(() => this.end(null));
    });
    // Before entering, so that a notice about the window does not replace one about a wrong code.
    const size = frontEnd.kind === 'screen' ? this.limitSize(this.options.size) : null;
    const entered = frontEnd.enter(this.client);
    if (!entered.ok) {
      this.reason = asSentence(entered.reason);
      this.finish(2);
      return;
    }
    this.restartIdle();
    channel.on('data', () => this.restartIdle()).on('close', () => this.end(null));
    if (frontEnd.kind !== 'screen') this.startLines(frontEnd);
    else if (size !== null) this.startScreen(frontEnd, size);
  }

  /** Follows the client's window. */
  resize(size: Size): void {
    this.screen?.resize(this.limitSize(size));
  }

  /** Closes the front end, with a reason to show if there is one. */
  end(reason: string | null): void {
    this.reason ??= reason;
    if (this.screen !== null) this.screen.close();
    // A program that is cut off in mid-game must be able to tell that from the game's end.
    else this.finish(Number(this.frontEnd.kind === 'json' && this.reason !== null));
  }

  private startScreen(frontEnd: ScreenFrontEnd, size: Size): void {
    const { channel, client } = this;
    const { env, peer } = this.options;
    channel.on('end', () => this.end(null));
    const output = new PacedOutput(channel, peer);
    const onEnd = (error: unknown): void => this.finish(Number(error !== undefined), error);
    this.screen = frontEnd.start(client, { input: channel, output, size, env, onEnd });
  }

  /** A program can answer far faster than a person, and does no wrong by it, so it is slowed down and not cut off. */
  private startLines(frontEnd: LineFrontEnd): void {
    const { channel, client } = this;
    const { clock, limits } = this.options.lobby.options;
    const hasTerminal = this.options.size !== null;
    const rate = new RateLimit(clock, limits.lineBurst, limits.linesPerSecond);
    const streams = hasTerminal
      ? terminalStreams(channel, { isEchoed: frontEnd.kind === 'plain', onInterrupt: () => this.end(null) })
      : pipedStreams(channel);
    const throttle = async (): Promise<void> => {
      while (!rate.spend(1)) await new Promise<void>((done) => this.throttle.start(1000 / limits.linesPerSecond, done));
    };
    const warn = (message: string): void => void (hasTerminal || channel.stderr.write(`${message}\n`));
    frontEnd.run(client, { ...streams, hasTerminal, env: this.options.env, throttle, warn }).then(
      (ran) => this.end(ran.ok ? null : asSentence(ran.reason)),
      (error: unknown) => this.finish(1, error),
    );
  }

  private finish(status: number, error?: unknown): void {
    if (this.isOver) return;
    this.isOver = true;
    this.idle.stop();
    this.throttle.stop();
    if (this.frontEnd.kind !== 'screen') this.frontEnd.beforeEnd(this.client);
    const { lobby, member, onEnd } = this.options;
    const code = lobby.roomOf(member)?.seating.seatOf(member)?.claim?.rejoinCode.toUpperCase();
    // On one line with the sentence before it, the code would be split at column 80.
    const how = `Come back with ${member.identity.key === null ? '' : 'this key or '}the rejoin code ${code}.`;
    const reason = error === undefined ? this.reason : 'Your connection ran into an error on the server.';
    lobby.disconnect(member);
    onEnd({ reason, status, error, lines: [reason ?? [], code ? ['Your seat is kept.', how] : []].flat() });
  }

  private restartIdle(): void {
    const { idleMs } = this.options.lobby.options.limits;
    if (this.isOver) return;
    this.idle.start(idleMs, () => this.end(`No key was pressed for ${formatCount(idleMs / 60_000, 'minute')}.`));
  }

  private limitSize(size: Size | null): Size {
    const { lobby, member } = this.options;
    const { limits } = lobby.options;
    const { columns = 0, rows = 0 } = size ?? {};
    const notice = `Windows are limited to ${limits.columns}x${limits.rows}, so only that much of yours is used.`;
    if ((columns > limits.columns || rows > limits.rows) && member.notice !== notice) member.setNotice(notice);
    return { columns: Math.min(columns || 80, limits.columns), rows: Math.min(rows || 24, limits.rows) };
  }
}
