import type { Result } from '../core/result.ts';
import { formatCount } from '../core/text.ts';
import type { Autosave } from '../storage/autosave.ts';
import { type Clock, Timer } from './clock.ts';
import { describeFailure } from './describe.ts';
import type { SaveFailure } from './snapshot.ts';

const RETRY_MS = 3000;

/** What a save watch needs from its room. */
export interface SaveWatchContext {
  readonly clock: Clock;
  /** Whether a game can be opened only through its table's file. */
  readonly needsTableFile: boolean;
  autosave(): Autosave | null;
  /** Writes the table's file again. */
  store(): void;
  log(line: string): void;
  /** Called when saving begins to fail, and when it works again. */
  onChange(): void;
}

/** Keeps track of whether a room's game and its table's file are saved, and tries again for as long as either is not. */
export class SaveWatch {
  private readonly retry = new Timer(this.context.clock);
  private tableFailure: string | null = null;
  /** The save that the table's file names, as it was last written. */
  private storedSaveId: string | null = null;
  private loggedCause: string | null = null;
  private isRetrying = false;

  constructor(private readonly context: SaveWatchContext) {}

  /** Why the room is not saved and what would be lost, or null while it is saved. */
  get failure(): SaveFailure | null {
    const autosave = this.context.autosave();
    const cause = autosave?.failure ?? this.tableFailure;
    if (cause === null) return null;
    const isOrphaned = this.context.needsTableFile && autosave !== null && autosave.id !== this.storedSaveId;
    const moves = isOrphaned ? null : autosave?.failure ? autosave.unsavedMoves : 0;
    if (moves === null) return { cause, loss: 'this game' };
    return {
      cause,
      loss: moves === 0 ? 'the latest changes' : `the last ${moves === 1 ? 'move' : formatCount(moves, 'move')}`,
    };
  }

  /** Notes how a write of the table's file went. */
  noteTableFile(written: Result, saveId: string | null): void {
    this.tableFailure = written.reason ?? null;
    if (written.ok) this.storedSaveId = saveId;
    this.update();
  }

  /** Looks again at the save. The log gets a line when the cause changes, and not for every move. */
  update(): void {
    const { failure, context } = this;
    if (failure !== null && !this.isRetrying) this.retry.start(RETRY_MS, () => this.tryAgain());
    this.isRetrying ||= failure !== null;
    if ((failure?.cause ?? null) === this.loggedCause) return;
    this.loggedCause = failure?.cause ?? null;
    context.log(failure === null ? 'saved again' : describeFailure(failure));
    context.onChange();
  }

  /** Stops trying. */
  stop(): void {
    this.retry.stop();
    this.isRetrying = true;
  }

  private tryAgain(): void {
    this.isRetrying = false;
    this.context.autosave()?.retry();
    this.context.store();
    this.update();
  }
}
