import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Move } from '../match/history.ts';
import type { Match } from '../match/match.ts';
import { newCode } from '../match/seeds.ts';
import { causeOf, codeOf } from './errors.ts';
import { replaceFile } from './files.ts';
import { claim, release } from './lock.ts';
import { formatHeading, formatMove, formatSnapshot, JOURNAL_FILE, SNAPSHOT_FILE } from './save-format.ts';

/** The folders of unfinished and of finished games. */
export interface Shelves {
  readonly playing: string;
  readonly finished: string;
}

/** The save that a match was opened from. */
export interface Origin {
  readonly id: string;
  readonly journalBytes: number;
  /** The text of game.json when it was read. */
  readonly snapshot: string;
}

/** Saves a match after every change: first the new lines of the journal, then the snapshot that vouches for them. */
export class Autosave {
  id: string;
  private readonly match: Match;
  private readonly shelves: Shelves;
  private readonly unsubscribe: () => void;
  private origin: Origin | null;
  /** The moves that the journal holds, with those that can be redone. */
  private written: Move[];
  private journalBytes: number;
  private isClaimed = false;
  private hasWarned = false;
  private isFiled = false;
  private isBehind = false;
  private saved: { readonly state: unknown; readonly marks: unknown } | null = null;

  constructor(match: Match, shelves: Shelves, origin: Origin | null) {
    this.match = match;
    this.shelves = shelves;
    this.origin = origin;
    this.id = origin?.id ?? this.freshId();
    this.written = origin === null ? [] : [...match.moves, ...match.undone.toReversed()];
    this.journalBytes = origin?.journalBytes ?? 0;
    this.unsubscribe = match.changed.subscribe(() => this.save());
    this.save();
  }

  /** Stops saving, and lets other programs open the game. A save that failed is tried once more. */
  close(): void {
    this.unsubscribe();
    if (this.isBehind) this.write();
    this.isBehind = false;
    try {
      if (this.isClaimed) release(this.folder);
    } catch {
      // A claim that cannot be removed lapses when this program ends.
    }
    this.isClaimed = false;
  }

  private get folder(): string {
    return join(this.shelves.playing, this.id);
  }

  private save(): void {
    const { state, marks } = this.match;
    if (this.isFiled || (this.saved?.state === state && this.saved?.marks === marks)) return;
    this.saved = { state, marks };
    this.write();
  }

  private write(): void {
    try {
      if (this.isClaimed && this.isJournalLost()) this.startAnew();
      if (!this.isClaimed) this.claimFolder();
      this.appendMoves();
      replaceFile(join(this.folder, SNAPSHOT_FILE), formatSnapshot(this.match, this.journalBytes));
      if (this.match.status.toAct === null) this.file();
      this.isBehind = false;
    } catch (error) {
      this.isBehind = !this.isFiled;
      // The folder was removed during this save: the next one starts a whole new one.
      if (codeOf(error) === 'ENOENT') this.startAnew();
      if (this.hasWarned) return;
      this.hasWarned = true;
      this.match.notify(`Could not save: ${causeOf(error)}. Play goes on.`);
    }
  }

  /** Whether the save was deleted or cut short under the game, so that adding to it would make a damaged one. */
  private isJournalLost(): boolean {
    return (statSync(join(this.folder, JOURNAL_FILE), { throwIfNoEntry: false })?.size ?? 0) < this.journalBytes;
  }

  private claimFolder(): void {
    const { origin } = this;
    if (origin !== null) {
      const isOurs = claim(this.folder) && readFileSync(join(this.folder, SNAPSHOT_FILE), 'utf8') === origin.snapshot;
      if (!isOurs) {
        release(this.folder);
        this.startAnew();
        this.match.notify(`Game ${origin.id} is open elsewhere, so this one goes on as a copy, ${this.id}.`);
      }
    }
    if (this.origin === null) {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      claim(this.folder);
    }
    this.isClaimed = true;
  }

  private startAnew(): void {
    this.origin = null;
    this.id = this.freshId();
    this.written = [];
    this.journalBytes = 0;
    this.isClaimed = false;
  }

  private appendMoves(): void {
    const { moves } = this.match;
    let kept = Math.min(this.written.length, moves.length);
    while (kept > 0 && this.written[kept - 1] !== moves[kept - 1]) kept--;
    const fresh = moves.slice(kept);
    if (fresh.length === 0) return;
    const path = join(this.folder, JOURNAL_FILE);
    const text =
      (this.journalBytes === 0 ? formatHeading(this.match) : '') +
      fresh.map((move, place) => formatMove(move, kept + place)).join('');
    // Whatever lies past the length vouched for is the torn end of a write that failed.
    if (existsSync(path)) truncateSync(path, this.journalBytes);
    appendFileSync(path, text, { mode: 0o600 });
    this.journalBytes += Buffer.byteLength(text);
    this.written.length = kept;
    for (const move of fresh) this.written.push(move);
  }

  private file(): void {
    const home = join(this.shelves.finished, this.id);
    mkdirSync(this.shelves.finished, { recursive: true, mode: 0o700 });
    renameSync(this.folder, home);
    this.isFiled = true;
    this.isClaimed = false;
    release(home);
  }

  private freshId(): string {
    for (;;) {
      const id = newCode(6);
      if (!existsSync(join(this.shelves.playing, id)) && !existsSync(join(this.shelves.finished, id))) return id;
    }
  }
}
