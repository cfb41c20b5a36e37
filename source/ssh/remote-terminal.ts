import type { ServerChannel } from 'ssh2';
import { formatCount } from '../core/text.ts';
import type { Client } from '../lobby/client.ts';
import { Timer } from '../lobby/clock.ts';
import { createClient } from '../lobby/create-client.ts';
import type { Lobby } from '../lobby/lobby.ts';
import type { Member } from '../lobby/member.ts';
import { RateLimit } from '../lobby/rate-limit.ts';
import { capabilitiesOf } from '../terminal/capabilities.ts';
import type { Size } from '../terminal/frame.ts';
import type { TerminalOptions, TerminalSession } from '../terminal/session.ts';
import type { SshRequest } from './request.ts';

/** Starts the program that a client is shown. The transport knows nothing else of it. */
export type StartFrontEnd = (
  client: Client,
  terminal: TerminalOptions,
) => Pick<TerminalSession, 'backlog' | 'resize' | 'close'>;

/** What a remote terminal is made from. */
export interface RemoteTerminalOptions {
  readonly lobby: Lobby;
  readonly member: Member;
  readonly startFrontEnd: StartFrontEnd;
  readonly size: Size;
  readonly env: Readonly<Record<string, string>>;
  readonly request: SshRequest;
  /** `reason` is null if the player ended it. `lines` may hold the rejoin code, so they are for the player alone. */
  onEnd(reason: string | null, lines: readonly string[], error: unknown): void;
}

/** One member's terminal at the end of a channel, from the first frame until it is restored. */
export class RemoteTerminal {
  private readonly frontEnd: ReturnType<StartFrontEnd>;
  private reason: string | null = null;

  constructor(
    channel: ServerChannel,
    private readonly options: RemoteTerminalOptions,
  ) {
    const { lobby, member, env, request } = options;
    const { clock, limits } = lobby.options;
    const client = createClient(lobby, member);
    const input = new RateLimit(clock, limits.inputBurst, limits.inputPerSecond);
    const idle = new Timer(clock);
    const restartIdle = (): void =>
      idle.start(limits.idleMs, () =>
        this.end(`No key was pressed for ${formatCount(limits.idleMs / 60_000, 'minute')}.`),
      );
    restartIdle();
    // Before joining, so that a notice about the window does not replace one about a wrong code.
    const size = this.limitSize(options.size);
    if (request.room === null) lobby.rejoinAwaySeat(member);
    else {
      const joined = client.send({ type: 'join-by-code', ...request.room });
      if (!joined.ok) member.setNotice(joined.reason);
    }
    // Ahead of the front end's own listener, so that a flood is never worked through.
    channel.on('data', (chunk: Buffer) => {
      restartIdle();
      if (!input.spend(chunk.length) || this.frontEnd.backlog > limits.inputBurst) {
        this.end(`Too much input: the limit is ${limits.inputPerSecond} bytes a second.`);
      }
    });
    this.frontEnd = options.startFrontEnd(client, {
      input: channel,
      output: channel,
      size,
      capabilities: capabilitiesOf(request.color ? env : { ...env, NO_COLOR: '1' }, request.ascii),
      mouse: request.mouse,
      onEnd: (error) => {
        idle.stop();
        const code = lobby.roomOf(member)?.seatOf(member)?.claim?.rejoinCode.toUpperCase();
        // On one line with the sentence before it, the code would be split at column 80.
        const how = `Come back with ${member.identity.key === null ? '' : 'this key or '}the rejoin code ${code}.`;
        const reason = error === undefined ? this.reason : 'Your connection ran into an error on the server.';
        lobby.disconnect(member);
        options.onEnd(
          reason,
          [...(reason === null ? [] : [reason]), ...(code ? ['Your seat is kept.', how] : [])],
          error,
        );
      },
    });
  }

  /** Follows the client's window. */
  resize(size: Size): void {
    this.frontEnd.resize(this.limitSize(size));
  }

  /** Closes the front end, with a reason to show if there is one. */
  end(reason: string | null): void {
    this.reason ??= reason;
    this.frontEnd.close();
  }

  private limitSize({ columns, rows }: Size): Size {
    const { lobby, member } = this.options;
    const { limits } = lobby.options;
    const notice = `Windows are limited to ${limits.columns}x${limits.rows}, so only that much of yours is used.`;
    if ((columns > limits.columns || rows > limits.rows) && member.notice !== notice) member.setNotice(notice);
    return { columns: Math.min(columns || 80, limits.columns), rows: Math.min(rows || 24, limits.rows) };
  }
}
