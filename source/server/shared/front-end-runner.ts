import type { Readable } from 'node:stream';
import { asSentence, formatCount } from '../../core/text.ts';
import { Timer } from '../../lobby/clock.ts';
import { createClient } from '../../lobby/commands/create-client.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import { describeFailure } from '../../lobby/protocol/describe.ts';
import type { Claim } from '../../lobby/seating/room-seat.ts';
import type { FrontEnd } from './front-end.ts';

/** How a session ended. */
export interface RunResult {
  /** Null if the player ended it. */
  readonly reason: string | null;
  /** The claim to any seat that is kept for the player. Its code is for them alone. */
  readonly claim: Claim | null;
  /** The warning that their room is not saved, as a list of one line or none. */
  readonly saveWarning: readonly string[];
  readonly status: number;
  readonly error?: unknown;
}

/** What a remote session is made from. */
export interface RunnerOptions {
  readonly lobby: Lobby;
  readonly member: Member;
  readonly frontEnd: FrontEnd;
  /** What the client types. */
  readonly input: Readable;
  onEnd(ending: RunResult): void;
}

/** One member's front end at the far end of a connection, from their arrival until they go, are sent away or fall idle. */
export abstract class FrontEndRunner<Options extends RunnerOptions> {
  readonly client = createClient(this.options.lobby, this.options.member);
  protected reason: string | null = null;
  private readonly idle = new Timer(this.options.lobby.options.clock);
  private isOver = false;

  constructor(protected readonly options: Options) {}

  /** Takes the member to where they asked to go, and starts the front end. */
  start(): void {
    const { member, frontEnd, input } = this.options;
    member.disconnected.subscribe(() => {
      this.reason ??= member.notice ?? null;
      // The lobby, or the member's own screen, is still at work.
      queueMicrotask(() => this.end(null));
    });
    const entered = frontEnd.enter(this.client);
    if (!entered.ok) {
      this.reason = asSentence(entered.reason);
      this.finish(2);
      return;
    }
    this.restartIdle();
    input.on('data', () => this.restartIdle()).on('close', () => this.end(null));
    this.startFrontEnd();
  }

  /** Closes the front end, with a reason to show if there is one. */
  end(reason: string | null): void {
    this.reason ??= reason;
    this.closeFrontEnd();
  }

  protected abstract startFrontEnd(): void;

  /** This must lead to `finish`. */
  protected abstract closeFrontEnd(): void;

  protected finish(status: number, error?: unknown): void {
    if (this.isOver) return;
    this.isOver = true;
    this.idle.stop();
    const { lobby, member, frontEnd, onEnd } = this.options;
    if (frontEnd.kind !== 'screen') frontEnd.beforeEnd(this.client);
    const claim = lobby.roomOf(member)?.seating.seatOf(member)?.claim ?? null;
    const reason = error === undefined ? this.reason : 'Your connection ran into an error on the server.';
    const failure = lobby.roomOf(member)?.saveWatch.failure;
    lobby.disconnect(member);
    onEnd({ reason, claim, saveWarning: failure ? [describeFailure(failure)] : [], status, error });
  }

  private restartIdle(): void {
    const { idleMs } = this.options.lobby.options.limits;
    if (this.isOver) return;
    this.idle.start(idleMs, () => this.end(`No key was pressed for ${formatCount(idleMs / 60_000, 'minute')}.`));
  }
}
