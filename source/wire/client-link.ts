import { type Result, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import { RateLimit } from '../lobby/access/rate-limit.ts';
import type { LobbyOptions } from '../lobby/lobby.ts';
import type { Client } from '../lobby/protocol/client.ts';
import { AnyCommand, type Command } from '../lobby/protocol/commands.ts';
import type { Snapshot } from '../lobby/protocol/snapshot.ts';
import { diff } from './patch.ts';
import type { Update } from './update.ts';

/** How long changes are gathered for a client that is in no room, since its list changes with every room's. */
const BROWSING_DELAY_MS = 250;

const TOO_FAST = refuse('too many commands: wait a moment');

/** The commands that withdraw whatever a screen had asked for while it showed, such as that the bots wait for a menu. */
const RELEASES: readonly Command[] = [
  { type: 'pause-bots', isPaused: false },
  { type: 'move-after-pause', move: null, moveNumber: 0 },
];

/** The connection to a remote client. */
export interface Wire {
  /** Whether the client has yet to read so much that further changes should wait. Call `flush` once it has caught up. */
  isBehind(): boolean;
  /** Sends an `Update`, as JSON. */
  write(text: string): void;
}

/** The lobby's end of the wire to a `RemoteClient`. It checks and runs the client's commands, and sends it updates. */
export class ClientLink {
  private readonly count = new RateLimit(this.options.clock, this.limits.commandBurst, this.limits.commandsPerSecond);
  private readonly work = new RateLimit(this.options.clock, this.limits.workBurstMs, this.limits.workMsPerSecond);
  private readonly unsubscribe = this.client.subscribe(() => this.flushSoon());
  private wire: Wire | null = null;
  /** The last snapshot that was sent, from which the next patch starts. */
  private sent: Snapshot | null = null;
  private cancelFlush: (() => void) | null = null;

  /** `onError` is called if serving this client throws, so that the fault ends one connection and no other. */
  constructor(
    private readonly client: Client,
    private readonly options: Pick<LobbyOptions, 'clock' | 'limits'>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Starts serving a new screen, in place of any earlier one, and sends it the whole snapshot. */
  connect(wire: Wire): void {
    this.guard(() => {
      if (this.wire !== null) for (const command of RELEASES) this.client.send(command);
      this.wire = wire;
      this.sent = null;
      this.update();
    });
  }

  /** Runs what the client sent as a command, which may be anything, and answers it. */
  run(sent: unknown): void {
    const { clock } = this.options;
    const started = clock.now();
    const answer = ({ reason }: Result<unknown>): void => this.update({ refusal: reason ?? null });
    const command = validate(AnyCommand, sent);
    this.guard(() => {
      if (this.work.available <= 0 || !this.count.spend(1)) answer(TOO_FAST);
      else if (command.ok) this.client.send(command.value, answer);
      else answer(refuse(`the command was not understood: ${command.reason}`));
    });
    this.work.overspend(Math.max(0, clock.now() - started));
  }

  /** Sends whatever has changed, unless the client is behind. A client that catches up gets all that it missed as one. */
  readonly flush = (): void => {
    if (this.wire?.isBehind() === false) this.guard(() => this.update());
  };

  /** Stops serving the client. */
  close(): void {
    this.unsubscribe();
    this.cancelFlush?.();
    this.wire = null;
  }

  private get limits(): LobbyOptions['limits'] {
    return this.options.limits;
  }

  private flushSoon(): void {
    this.cancelFlush ??=
      this.sent?.room === null
        ? clearTimeout.bind(null, setTimeout(this.flushWhenDue, BROWSING_DELAY_MS))
        : clearImmediate.bind(null, setImmediate(this.flushWhenDue));
  }

  private readonly flushWhenDue = (): void => {
    this.cancelFlush = null;
    this.flush();
  };

  private update(answer?: Update['answer']): void {
    this.cancelFlush?.();
    this.cancelFlush = null;
    const snapshot = this.client.snapshot();
    const patch = diff(this.sent, snapshot);
    this.sent = snapshot;
    // An empty update is never sent, because its timing could betray something that another player did in secret.
    if (patch === null && answer === undefined) return;
    const update: Update = { type: 'update', time: this.options.clock.now(), patch, answer };
    this.wire?.write(JSON.stringify(update));
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onError(error);
    }
  }
}
