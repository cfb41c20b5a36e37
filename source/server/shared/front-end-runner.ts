import type { Readable } from 'node:stream';
import { asSentence, formatCount } from '../../core/text.ts';
import { Timer } from '../../lobby/clock.ts';
import { createClient } from '../../lobby/create-client.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import { describeSaveFailure } from '../../lobby/protocol/describe.ts';
import type { Claim } from '../../lobby/seating/room-seat.ts';
import type { FrontEnd } from './front-end.ts';

/** Why a remote player's front end stopped, and what to tell the player. */
export interface RunResult {
  /** The message that explains the disconnection, or null if the player chose to quit. */
  readonly reason: string | null;
  /** The claim to the seat that is kept for the player, if any. Only that player may see its rejoin code. */
  readonly claim: Claim | null;
  /** A one-line warning if the player's room could not be saved, or else an empty list. */
  readonly saveWarning: readonly string[];
  readonly status: number;
  readonly error?: unknown;
}

/** The options for running a front end for a remote player. */
export interface RunnerOptions {
  readonly lobby: Lobby;
  readonly member: Member;
  readonly frontEnd: FrontEnd;
  /** The client's keyboard input. */
  readonly input: Readable;
  onEnd(ending: RunResult): void;
}

/** Runs a front end for one remote player, until the player quits, is disconnected or reaches the idle timeout. */
export abstract class FrontEndRunner<Options extends RunnerOptions> {
  readonly client = createClient(this.options.lobby, this.options.member);
  protected reason: string | null = null;
  private readonly idle = new Timer(this.options.lobby.options.clock);
  private isOver = false;

  constructor(protected readonly options: Options) {}

  /** Moves the player into the lobby or room that they asked for, and starts the front end. */
  start(): void {
    const { member, frontEnd, input } = this.options;
    member.disconnected.subscribe(() => {
      this.reason ??= member.notice ?? null;
      // Defer closing the front end, because the lobby or screen code that caused the disconnection is still running.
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

  /** Closes the front end, with an optional reason to show to the player. */
  end(reason: string | null): void {
    this.reason ??= reason;
    this.closeFrontEnd();
  }

  protected abstract startFrontEnd(): void;

  /** Closes the front end. Each subclass must make sure that `finish` is called as a result. */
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
    onEnd({ reason, claim, saveWarning: failure ? [describeSaveFailure(failure)] : [], status, error });
  }

  private restartIdle(): void {
    const { idleMs } = this.options.lobby.options.limits;
    if (this.isOver) return;
    this.idle.start(idleMs, () => this.end(`No key was pressed for ${formatCount(idleMs / 60_000, 'minute')}.`));
  }
}
