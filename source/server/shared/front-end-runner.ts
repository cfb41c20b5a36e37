import type { Result } from '../../core/result.ts';
import { asSentence, formatCount } from '../../core/text.ts';
import { Timer } from '../../lobby/clock.ts';
import { createClient } from '../../lobby/create-client.ts';
import type { Lobby } from '../../lobby/lobby.ts';
import type { Member } from '../../lobby/member.ts';
import type { Client } from '../../lobby/protocol/client.ts';
import { describeSaveFailure } from '../../lobby/protocol/wording/describe.ts';
import type { Claim } from '../../lobby/seating/room-seat.ts';

/** Why a remote player's user interface stopped, and what to tell the player. */
export interface RunResult {
  /** The message that explains the disconnection, or null if the player chose to quit. */
  readonly reason: string | null;
  /**
   * The credentials that let the disconnected player return to their seat, or null if no seat is reserved for them.
   * They include a secret rejoin code, which must not be shown to anyone else.
   */
  readonly claim: Claim | null;
  /** The lines of a warning to print: one if the player's room could not be saved, and otherwise none. */
  readonly saveWarning: readonly string[];
  readonly status: number;
  readonly error?: unknown;
}

/** The options for running a user interface for a remote player. */
export interface RunnerOptions {
  readonly lobby: Lobby;
  readonly member: Member;
  readonly frontEnd: {
    /** Moves the client into the lobby, room or game that it asked for, or returns an error message. */
    enter(client: Client): Promise<Result>;
  };
  onEnd(ending: RunResult): void;
}

/** Runs a user interface for one remote player, until the player quits, is disconnected or reaches the idle timeout. */
export abstract class FrontEndRunner<Options extends RunnerOptions> {
  readonly client = createClient(this.options.lobby, this.options.member);
  protected reason: string | null = null;
  private readonly idle = new Timer(this.options.lobby.options.clock);
  protected isOver = false;

  constructor(protected readonly options: Options) {}

  /** Moves the player into the lobby or room that they asked for, and starts their user interface. */
  async start(): Promise<void> {
    const { member, frontEnd } = this.options;
    member.disconnected.subscribe(() => {
      this.reason ??= member.notice ?? null;
      // Defer closing the player's UI, because the lobby or UI code that caused the disconnection is still running.
      queueMicrotask(() => this.end(null));
    });
    try {
      const entered = await frontEnd.enter(this.client);
      if (!entered.ok) {
        this.reason = asSentence(entered.reason);
        this.finish(2);
      }
      if (this.isOver) return;
      this.noteActivity();
      this.startFrontEnd();
    } catch (error) {
      this.fail(error);
    }
  }

  /** Closes a remote player's user interface, with an optional reason to show to them and an exit status. */
  end(reason: string | null, status: number = 0): void {
    this.reason ??= reason;
    this.finish(status);
  }

  protected abstract startFrontEnd(): void;

  /** Closes the user interface, whether or not it has started. Called once, before the player leaves the lobby. */
  protected abstract stopFrontEnd(): void;

  /** Restarts the idle timeout, because the player has pressed a key. */
  protected readonly noteActivity = (): void => {
    const { idleMs } = this.options.lobby.options.limits;
    if (this.isOver) return;
    this.idle.start(idleMs, () => this.end(`No key was pressed for ${formatCount(idleMs / 60_000, 'minute')}.`, 1));
  };

  /** Closes the user interface after an error, which is logged and not shown. */
  protected readonly fail = (error: unknown): void => this.finish(1, error);

  protected finish(status: number, error?: unknown): void {
    if (this.isOver) return;
    this.isOver = true;
    this.idle.stop();
    this.stopFrontEnd();
    const { lobby, member, onEnd } = this.options;
    const claim = lobby.roomOf(member)?.seating.seatOf(member)?.claim ?? null;
    const reason = error === undefined ? this.reason : 'Your connection ran into an error on the server.';
    const failure = lobby.roomOf(member)?.saveWatch.failure;
    lobby.disconnect(member);
    onEnd({ reason, claim, saveWarning: failure ? [describeSaveFailure(failure)] : [], status, error });
  }
}
