import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { MoveRecord } from '../match/history.ts';
import type { Match } from '../match/match.ts';
import { newCode } from '../match/seeds.ts';
import { codeOf, describeFileError } from './errors.ts';
import { rename, replaceFile } from './files.ts';
import { LOCK_FILE, type Lock, lockFolder } from './lock.ts';
import { formatHeader, formatMove, formatSavedGame, GAME_FILE, JOURNAL_FILE } from './save-format.ts';

/** The folders of unfinished and of finished games. */
export interface SaveFolders {
  readonly playing: string;
  readonly finished: string;
}

/** The save that a match was opened from. */
export interface OpenedSave {
  readonly id: string;
  /** Null if the journal is damaged. */
  readonly journalBytes: number | null;
  /** The text of game.json when it was read. */
  readonly gameFile: string;
}

/** Saves a match after every change: first the new lines of the journal, then the game.json that vouches for them. */
export class Autosave {
  id: string;
  private readonly unsubscribe: () => void;
  /** The moves that the journal holds, with those that can be redone. */
  private written: MoveRecord[];
  private journalBytes: number;
  private lock: Lock | null = null;
  private hasWarned = false;
  private isFinished = false;
  private isBehind = false;
  private saved: { readonly state: unknown; readonly helpUsed: unknown } | null = null;

  constructor(
    private readonly match: Match,
    private readonly folders: SaveFolders,
    /** Null once that save has been taken over. */
    private opened: OpenedSave | null,
    private readonly firstMove: number = 0,
  ) {
    this.id = opened?.id ?? this.freshId();
    this.written =
      opened === null || opened.journalBytes === null ? [] : [...match.moves, ...match.redoStack.toReversed()];
    this.journalBytes = opened?.journalBytes ?? 0;
    this.unsubscribe = match.changed.subscribe(() => this.save());
    this.save();
  }

  /** Stops saving, and lets other programs open the game. A save that failed is tried once more. */
  close(): void {
    this.unsubscribe();
    if (this.isBehind) this.write();
    this.isBehind = false;
    this.unlock();
  }

  private get folder(): string {
    return join(this.folders[this.isFinished ? 'finished' : 'playing'], this.id);
  }

  private save(): void {
    const { state, helpUsed } = this.match;
    if (this.saved === null && this.match.moveNumber < this.firstMove && !helpUsed.hinted) return;
    if (this.saved?.state === state && this.saved?.helpUsed === helpUsed) return;
    this.saved = { state, helpUsed };
    this.write();
  }

  private write(): void {
    try {
      if (this.lock !== null && this.isJournalLost()) this.startNewSave();
      if (this.opened !== null) this.takeOver(this.opened);
      if (this.lock === null && !this.isFinished) this.lockNewFolder();
      this.appendMoves();
      replaceFile(join(this.folder, GAME_FILE), formatSavedGame(this.match, this.journalBytes));
      if (this.match.status.toAct === null && !this.isFinished) this.moveToFinished();
      this.isBehind = false;
    } catch (error) {
      this.isBehind = !this.isFinished;
      // The folder was removed during this save: the next one starts a whole new one.
      if (codeOf(error) === 'ENOENT') this.startNewSave();
      if (this.hasWarned) return;
      this.hasWarned = true;
      this.match.setNotice(`Could not save: ${describeFileError(error)}. Play goes on.`);
    }
  }

  /** Whether the save was deleted or cut short under the game, so that adding to it would make a damaged one. */
  private isJournalLost(): boolean {
    return (statSync(join(this.folder, JOURNAL_FILE), { throwIfNoEntry: false })?.size ?? 0) < this.journalBytes;
  }

  /** Goes on in the save that was opened, unless another program has it, or has played on in it since. */
  private takeOver({ id, gameFile, journalBytes }: OpenedSave): void {
    this.lock ??= lockFolder(this.folder);
    if (this.lock === null || readFileSync(join(this.folder, GAME_FILE), 'utf8') !== gameFile) {
      this.startNewSave();
      this.match.setNotice(`Game ${id} is open elsewhere, so this one goes on as a copy, ${this.id}.`);
    } else if (journalBytes === null) setAside(join(this.folder, JOURNAL_FILE));
    this.opened = null;
  }

  private lockNewFolder(): void {
    mkdirSync(this.folder, { recursive: true, mode: 0o700 });
    this.lock = lockFolder(this.folder);
  }

  private unlock(): void {
    this.lock?.release();
    this.lock = null;
  }

  private startNewSave(): void {
    this.opened = null;
    this.id = this.freshId();
    this.written = [];
    this.journalBytes = 0;
    this.unlock();
  }

  private appendMoves(): void {
    const { moves } = this.match;
    let kept = Math.min(this.written.length, moves.length);
    while (kept > 0 && this.written[kept - 1] !== moves[kept - 1]) kept--;
    const fresh = moves.slice(kept);
    if (fresh.length === 0) return;
    const path = join(this.folder, JOURNAL_FILE);
    const text =
      (this.journalBytes === 0 ? formatHeader(this.match) : '') +
      fresh.map((move, place) => formatMove(move, kept + place)).join('');
    // Whatever lies past the length vouched for is the torn end of a write that failed.
    if (existsSync(path)) truncateSync(path, this.journalBytes);
    appendFileSync(path, text, { mode: 0o600 });
    this.journalBytes += Buffer.byteLength(text);
    this.written.length = kept;
    for (const move of fresh) this.written.push(move);
  }

  private moveToFinished(): void {
    mkdirSync(this.folders.finished, { recursive: true, mode: 0o700 });
    // Windows moves no folder in which a file is open.
    this.unlock();
    rmSync(join(this.folder, LOCK_FILE), { force: true });
    rename(this.folder, join(this.folders.finished, this.id));
    this.isFinished = true;
  }

  private freshId(): string {
    for (;;) {
      const id = newCode(6);
      if (!existsSync(join(this.folders.playing, id)) && !existsSync(join(this.folders.finished, id))) return id;
    }
  }
}

/** Keeps a damaged journal under another name. A new one is then written from what could be read of it. */
function setAside(path: string): void {
  let number = 1;
  while (existsSync(`${path}.damaged-${number}`)) number++;
  if (existsSync(path)) rename(path, `${path}.damaged-${number}`);
}
