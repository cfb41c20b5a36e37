import type { Result } from '../../core/result.ts';
import { formatCount } from '../../core/text.ts';
import type { Autosave } from '../../storage/saves/autosave.ts';
import { type Clock, Timer } from '../clock.ts';
import { describeFailure } from '../protocol/describe.ts';
import type { SaveFailure } from '../protocol/snapshot.ts';

const RETRY_MS = 3000;

/** What a save watch needs from its room. */
export interface SaveWatchContext {
  readonly clock: Clock;
  /** On a server a game can be opened only through its table's file, and is deleted once it is put away. */
  readonly isServer: boolean;
  /** Writes the table's file again. */
  store(): void;
  log(line: string): void;
  /** Called when saving begins to fail, and when it works again. */
  onChange(): void;
}

/** Keeps track of whether a room's games and its table's file are saved, and tries again for as long as any is not. */
export class SaveWatch {
  private readonly retry = new Timer(this.context.clock);
  private state: 'idle' | 'retrying' | 'stopped' = 'idle';
  private current: Autosave | null = null;
  /** The games that were put away while they could not be saved. */
  private earlier: Autosave[] = [];
  private roomFileFailure: string | null = null;
  /** The table's file as it was last written, or null if it never was. */
  private stored: { readonly saveId: string | null } | null = null;
  private loggedCause: string | null = null;

  constructor(private readonly context: SaveWatchContext) {}

  /** Why the room is not saved and what would be lost, or null while it is saved. */
  get failure(): SaveFailure | null {
    const cause = this.current?.failure ?? this.earlier[0]?.failure ?? this.roomFileFailure;
    return cause === null ? null : { cause, loss: this.loss };
  }

  /** Watches a new game's save, or with null none. The last one is closed, unless it has yet to be written. */
  watch(autosave: Autosave | null): void {
    if (this.state === 'stopped') return;
    const { current } = this;
    current?.retry();
    if (current?.failure && !this.context.isServer) this.earlier.push(current);
    else current?.close();
    this.current = autosave;
  }

  /** Notes how a write of the table's file went. */
  noteRoomFile(written: Result, saveId: string | null): void {
    this.roomFileFailure = written.reason ?? null;
    if (written.ok) this.stored = { saveId };
    this.update();
  }

  /** Looks again at the saves. The log gets a line when the cause changes, and not for every move. */
  update(): void {
    const { failure, context } = this;
    if (failure !== null && this.state === 'idle') {
      this.state = 'retrying';
      this.retry.start(RETRY_MS, () => this.tryAgain());
    }
    if ((failure?.cause ?? null) === this.loggedCause) return;
    this.loggedCause = failure?.cause ?? null;
    context.log(failure === null ? 'saved again' : describeFailure(failure));
    context.onChange();
  }

  /** Tries a last time, and closes the saves. Any `failure` after this is a loss. */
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
