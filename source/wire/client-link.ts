import { type Result, refuse } from '../core/result.ts';
import { validate } from '../core/stored.ts';
import { RateLimit } from '../lobby/access/rate-limit.ts';
import type { LobbyOptions } from '../lobby/lobby.ts';
import type { Client } from '../lobby/protocol/client.ts';
import { AnyCommand } from '../lobby/protocol/commands.ts';
import type { Snapshot } from '../lobby/protocol/snapshot.ts';
import { WITHDRAWALS } from './lasting-commands.ts';
import { diff } from './patch.ts';
import type { Update } from './update.ts';

/** How long changes are gathered for a client that is in no room, since its list changes with every room's. */
const BROWSING_DELAY_MS = 250;

const TOO_FAST = refuse('too many commands: wait a moment');

/** The connection to a remote client. */
export interface Wire {
  /** Whether the client has so much unread that further changes should wait. Call `flush` once it has caught up. */
  isBehind(): boolean;
  /** Sends an `Update`, as JSON. */
  write(text: string): void;
}

/** The lobby's end of the wire to a `RemoteClient`. It checks and runs the client's commands, and sends it updates. */
export class ClientLink {
  private readonly commandLimit = new RateLimit(
    this.options.clock,
    this.limits.commandBurst,
    this.limits.commandsPerSecond,
  );
  private readonly unsubscribe = this.client.subscribe(() => this.flushSoon());
  private wire: Wire | null = null;
  /** The last snapshot that was sent, from which the next patch starts. */
  private sent: Snapshot | null = null;
  private cancelFlush: (() => void) | null = null;

  /**
   * `workLimit` is charged for the lobby's time that the client takes. `onError` is called if serving the client
   * throws, so that the fault ends one connection and no other.
   */
  constructor(
    private readonly client: Client,
    private readonly workLimit: RateLimit,
    private readonly options: Pick<LobbyOptions, 'clock' | 'limits'>,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Whether the client has taken more than its share of the lobby's time, and must wait. */
  get isOverLimit(): boolean {
    return this.workLimit.available <= 0;
  }

  /** Starts serving a new screen, in place of any earlier one, and sends it the whole snapshot. */
  connect(wire: Wire): void {
    this.charge(() => {
      if (this.wire !== null) for (const command of WITHDRAWALS) this.client.send(command);
      this.wire = wire;
      this.sent = null;
      this.update();
    });
  }

  /** Runs what the client sent as a command, which may be anything, and answers it. */
  run(sent: unknown): void {
    const answer = ({ reason }: Result<unknown>): void => this.update({ refusal: reason ?? null });
    this.charge(() => {
      const command = this.isOverLimit || !this.commandLimit.spend(1) ? null : validate(AnyCommand, sent);
      if (command === null) answer(TOO_FAST);
      else if (command.ok) this.client.send(command.value, answer);
      else answer(refuse(`the command was not understood: ${command.reason}`));
    });
  }

  /** Sends whatever has changed, unless the client is behind. A client that catches up gets one update for all. */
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

  /** Does some work for the client, and charges it for that and for the updates to other clients that it causes. */
  private charge(work: () => void): void {
    const { clock } = this.options;
    let started = clock.now();
    const stop = (): void => void this.workLimit.overspend(Math.max(0, clock.now() - started));
    // Immediates run in order, so exactly the updates that the work has scheduled come between these two.
    setImmediate(() => {
      started = clock.now();
    });
    this.guard(work);
    stop();
    setImmediate(stop);
  }

  private guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onError(error);
    }
  }
}
