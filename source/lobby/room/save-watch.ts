import type { Result } from '../../core/result.ts';
import { formatCount } from '../../core/text.ts';
import type { Autosave } from '../../storage/saves/autosave.ts';
import { type Clock, Timer } from '../clock.ts';
import type { SaveFailure } from '../protocol/snapshot.ts';
import { describeSaveFailure } from '../protocol/wording/describe.ts';

const RETRY_MS = 3000;

/** The settings and callbacks that a room passes to `SaveWatch`, which retries the room's failed writes to disk. */
export interface SaveWatchContext {
  readonly clock: Clock;
  /**
   * Whether the room is on a dedicated server. A server keeps only each room's current game, and after a restart it
   * finds that game by the save id that is stored with the room.
   */
  readonly isServer: boolean;
  /** Writes the room's file again. */
  store(): void;
  log(line: string): void;
  /** Called when saving starts to fail, and again when saving recovers. */
  onChange(): void;
}

/** Tracks whether a room's games and the room's own file have been saved, and keeps retrying any write that failed. */
export class SaveWatch {
  private readonly retry = new Timer(this.context.clock);
  private state: 'idle' | 'retrying' | 'stopped' = 'idle';
  private current: Autosave | null = null;
  /** The saves of the room's earlier games whose last write failed, kept so that the write can be retried. */
  private earlier: Autosave[] = [];
  private roomFileFailure: string | null = null;
  /**
   * A room is stored in a file that includes the id of its current saved game. This field holds the id from the last
   * successful write of that file. The whole field is null if no write has succeeded yet.
   */
  private stored: { readonly saveId: string | null } | null = null;
  private loggedCause: string | null = null;

  constructor(private readonly context: SaveWatchContext) {}

  /** The reason why the room is not saved and what would be lost, or null if everything is saved. */
  get failure(): SaveFailure | null {
    const cause = this.current?.failure ?? this.earlier[0]?.failure ?? this.roomFileFailure;
    return cause === null ? null : { cause, loss: this.loss };
  }

  /** Monitors a new game's save, if any, for failed writes. Closes the previous save unless it needs a retry. */
  watch(autosave: Autosave | null): void {
    if (this.state === 'stopped') return;
    const { current } = this;
    current?.retry();
    if (current?.failure && !this.context.isServer) this.earlier.push(current);
    else current?.close();
    this.current = autosave;
  }

  /** Records whether a write of the room's file succeeded. */
  noteRoomFile(written: Result, saveId: string | null): void {
    this.roomFileFailure = written.reason ?? null;
    if (written.ok) this.stored = { saveId };
    this.update();
  }

  /** Checks the room's saves, and schedules a retry if any has failed. A failure is logged when its cause changes. */
  update(): void {
    const { failure, context } = this;
    if (failure !== null && this.state === 'idle') {
      this.state = 'retrying';
      this.retry.start(RETRY_MS, () => this.tryAgain());
    }
    if ((failure?.cause ?? null) === this.loggedCause) return;
    this.loggedCause = failure?.cause ?? null;
    context.log(failure === null ? 'saved again' : describeSaveFailure(failure));
    context.onChange();
  }

  /** Makes a last attempt to write the room's saves, and closes them. Any remaining failure means lost data. */
  stop(): void {
    this.state = 'stopped';
    this.retry.stop();
    for (const autosave of [this.current, ...this.earlier]) autosave?.close();
    this.earlier = this.earlier.filter(({ failure }) => failure !== null);
  }

  private get loss(): string {
    const { current, stored } = this;
    const games = this.earlier.length + Number(Boolean(current?.failure));
    if (this.earlier.length > 0) return games === 1 ? 'the previous game' : `the last ${games} games`;
    if (this.roomFileFailure !== null && stored === null)
      return current?.failure ? 'this table and its game' : 'this table';
    const isOrphaned = this.context.isServer && current !== null && current.id !== stored?.saveId;
    const moves = current?.failure ? current.unsavedMoves : 0;
    if (isOrphaned || moves === null) return 'this game';
    return moves === 0 ? 'the latest changes' : `the last ${moves === 1 ? 'move' : formatCount(moves, 'move')}`;
  }

  private tryAgain(): void {
    this.state = 'idle';
    for (const autosave of [this.current, ...this.earlier]) autosave?.retry();
    for (const autosave of this.earlier) if (autosave.failure === null) autosave.close();
    this.earlier = this.earlier.filter(({ failure }) => failure !== null);
    this.context.store();
    this.update();
  }
}
