import { appendFileSync, existsSync, rmSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { newCode } from '../../core/codes.ts';
import type { MoveRecord } from '../../match/history.ts';
import type { Match } from '../../match/match.ts';
import { codeOf, describeFileError } from '../files/errors.ts';
import { makeFolder, readLimited, rename, replaceFile, setAside } from '../files/files.ts';
import { flushContentsSoon, flushSoon } from '../files/flush.ts';
import { LOCK_FILE, type Lock, lockFolder } from '../files/lock.ts';
import { changedFacts, type Facts, factsOf, formatHeader, formatMove, JOURNAL_MEGABYTES } from './journal.ts';
import { formatSavedGame, GAME_FILE, JOURNAL_FILE } from './save-format.ts';

/** The most moves by which game.json may fall behind the journal, where no other process reads it. */
const MAX_MOVES_BEHIND = 100;

/** The most undone moves that a journal keeps. Beyond that it is written afresh, so undo cannot fill a disk. */
const MAX_UNDONE_LINES = 10_000;

/** The lock of a save in an exclusive folder, which is already locked as a whole. */
const FOLDER_LOCK: Lock = { isEnforced: true, release: () => undefined };

/** The folders in which unfinished and finished games are saved. */
export interface SaveFolders {
  readonly playing: string;
  readonly finished: string;
  /** Whether no other process uses the folders. A game then needs no lock, and a move only a journal line. */
  readonly isExclusive: boolean;
}

/** The existing save from which a match was resumed. */
export interface OpenedSave {
  readonly id: string;
  /** The length in bytes of the save's journal of moves, or null if the journal is damaged. */
  readonly journalBytes: number | null;
  /** The text that the save's game.json had when the save was opened, to detect changes by another process. */
  readonly gameFile: string;
  /** Whether the save's game.json was unusable, so that the match was rebuilt from the journal of moves. */
  readonly isRebuilt: boolean;
}

/**
 * Saves a match after every change. New moves are appended to the journal file first, and then game.json is replaced
 * with the new state and the journal's valid length. In an exclusive folder, that is put off for ordinary moves.
 */
export class Autosave {
  id: string;
  /** The reason why the last attempt to save failed, or null if the save is up to date. */
  failure: string | null = null;
  private readonly unsubscribe: () => void;
  /** The moves already written to the journal file, including undone moves that can be redone. */
  private written: MoveRecord[];
  private journalBytes: number;
  private undoneLines = 0;
  private lock: Lock | null = null;
  private writtenFacts: Facts | null = null;
  /** The text of game.json as this process last wrote it. Kept only where the lock is not enforced. */
  private unlockedGameFile: string | null = null;
  private savedMoves: number | null = null;
  /** The number of moves in the journal that game.json does not include yet. */
  private movesBehind = 0;
  private isClosed = false;
  private isFinished = false;
  private saved: { readonly state: unknown; readonly helpUsed: unknown; readonly config: unknown } | null = null;

  constructor(
    private readonly match: Match,
    private readonly folders: SaveFolders,
    /**
     * Details of the existing save that the match was resumed from, or null for a new match. The first write uses them
     * to check that no other process has changed the save, and then sets this field to null.
     */
    private opened: OpenedSave | null,
    private readonly firstMove: number = 0,
  ) {
    this.id = opened?.id ?? this.freshId();
    this.written =
      opened === null || opened.journalBytes === null ? [] : [...match.moves, ...match.redoStack.toReversed()];
    this.journalBytes = opened?.journalBytes ?? 0;
    if (opened !== null) this.savedMoves = match.moveNumber;
    this.unsubscribe = match.changed.subscribe(() => this.save());
    this.save();
  }

  /** The number of moves made since the last successful save, or null if the match has never been saved. */
  get unsavedMoves(): number | null {
    return this.savedMoves === null ? null : Math.max(0, this.match.moveNumber - this.savedMoves);
  }

  /** Saves the match again if the last attempt failed. */
  retry(): void {
    if (this.failure !== null && !this.isClosed) this.write();
  }

  /** Stops saving, and unlocks the save for other processes. If the last save failed, it is retried once first. */
  close(): void {
    this.unsubscribe();
    if (this.movesBehind > 0 && !this.isClosed) this.write();
    else this.retry();
    this.isClosed = true;
    this.unlock();
  }

  private get folder(): string {
    return join(this.folders[this.isFinished ? 'finished' : 'playing'], this.id);
  }

  private get journalSize(): number {
    return statSync(join(this.folder, JOURNAL_FILE), { throwIfNoEntry: false })?.size ?? 0;
  }

  private save(): void {
    const { state, helpUsed, config } = this.match;
    if (this.saved === null && this.match.moveNumber < this.firstMove && !helpUsed.hinted) return;
    if (this.saved?.state === state && this.saved?.helpUsed === helpUsed) return;
    const isOrdinary = this.saved?.helpUsed === helpUsed && this.saved.config === config && this.failure === null;
    this.saved = { state, helpUsed, config };
    this.write(isOrdinary && this.folders.isExclusive);
  }

  /** Writes what has changed. With `mayLag`, game.json is left as it is if the journal alone can take the change. */
  private write(mayLag = false): void {
    try {
      if (this.isChangedElsewhere()) this.continueInCopy();
      if (this.lock !== null && this.isJournalLost()) this.startNewSave();
      if (this.opened !== null) this.takeOver(this.opened);
      if (this.lock === null && !this.isFinished) this.lockNewFolder();
      const { match, savedMoves } = this;
      // An undo or a redo adds no line to the journal, so only game.json can record it.
      const added = this.appendMoves();
      const isInJournal = added > 0 && savedMoves === match.moveNumber - added;
      const behind = this.movesBehind + added;
      const isLagging = mayLag && isInJournal && behind <= MAX_MOVES_BEHIND && match.status.toAct !== null;
      if (!isLagging) this.writeGameFile();
      this.movesBehind = isLagging ? behind : 0;
      this.savedMoves = match.moveNumber;
      if (this.match.status.toAct === null && !this.isFinished) this.moveToFinished();
      this.failure = null;
    } catch (error) {
      this.failure = describeFileError(error);
      // The save's folder was deleted during the write, so the next attempt writes a complete new save.
      if (codeOf(error) === 'ENOENT') this.startNewSave();
    }
  }

  private writeGameFile(): void {
    const text = formatSavedGame(this.match, this.journalBytes);
    replaceFile(join(this.folder, GAME_FILE), text, this.onFlushError);
    if (this.lock?.isEnforced === false) this.unlockedGameFile = text;
  }

  /** Network drives may report a full disk only at fsync, so after that error the journal file is rewritten in full. */
  private readonly onFlushError = (error: unknown): void => {
    if (this.isClosed) return;
    this.failure = describeFileError(error);
    this.forgetJournal();
    this.match.changed.emit();
  };

  /** Returns whether the journal file was deleted or truncated during play, so that appending would corrupt the save. */
  private isJournalLost(): boolean {
    return this.journalSize < this.journalBytes;
  }

  /**
   * Returns whether another process has written to a save that could not be locked. A process that opens a save writes
   * game.json at once, with the time in it, so the one that had the save before notices at its next move.
   */
  private isChangedElsewhere(): boolean {
    return this.unlockedGameFile !== null && readGameFile(this.folder) !== this.unlockedGameFile;
  }

  private continueInCopy(): void {
    const { id } = this;
    this.startNewSave();
    this.match.setNotice(`Game ${id} is open elsewhere, so this one goes on as a copy, ${this.id}.`);
  }

  /** Locks a resumed game's save for writing. If another process has locked or changed it, play is saved as a copy. */
  private takeOver({ gameFile, journalBytes, isRebuilt }: OpenedSave): void {
    this.lock ??= this.takeLock();
    if (this.lock === null || readGameFile(this.folder) !== gameFile) this.continueInCopy();
    else {
      if (isRebuilt && gameFile !== '') setAside(join(this.folder, GAME_FILE));
      if (journalBytes === null) setAside(join(this.folder, JOURNAL_FILE));
    }
    this.opened = null;
  }

  private lockNewFolder(): void {
    makeFolder(this.folder);
    this.lock = this.takeLock();
  }

  private takeLock(): Lock | null {
    return this.folders.isExclusive ? FOLDER_LOCK : lockFolder(this.folder);
  }

  private unlock(): void {
    this.lock?.release();
    this.lock = null;
    this.unlockedGameFile = null;
  }

  private startNewSave(): void {
    this.opened = null;
    this.id = this.freshId();
    this.savedMoves = null;
    this.isFinished = false;
    this.forgetJournal();
    this.unlock();
  }

  private forgetJournal(): void {
    this.written = [];
    this.writtenFacts = null;
    this.journalBytes = 0;
    this.undoneLines = 0;
  }

  /** Adds the moves that the journal lacks, and returns how many there were. */
  private appendMoves(): number {
    const { moves } = this.match;
    let kept = Math.min(this.written.length, moves.length);
    while (kept > 0 && this.written[kept - 1] !== moves[kept - 1]) kept--;
    if (kept === moves.length) return 0;
    this.undoneLines += this.written.length - kept;
    if (this.undoneLines > MAX_UNDONE_LINES) {
      this.forgetJournal();
      kept = 0;
    }
    const fresh = moves.slice(kept);
    const path = join(this.folder, JOURNAL_FILE);
    const facts = factsOf(this.match);
    const changes = changedFacts(facts, this.writtenFacts);
    const hasChanges = Object.keys(changes).length > 0;
    const text =
      (this.journalBytes === 0 ? formatHeader(this.match) : '') +
      fresh
        .map((move, place) => formatMove(move, kept + place, place === 0 && hasChanges ? changes : undefined))
        .join('');
    // A journal file that must be rewritten is replaced atomically, so that a full disk cannot destroy the old one.
    if (this.journalBytes === 0 && existsSync(path)) replaceFile(path, text);
    else {
      // Truncate the journal file to its last good length, as any further bytes are from a write that failed part-way.
      if (this.journalSize > this.journalBytes) truncateSync(path, this.journalBytes);
      appendFileSync(path, text, { mode: 0o600 });
    }
    // A new journal's entry in its folder is flushed with that of game.json, which is always written next.
    flushContentsSoon(path, this.onFlushError);
    this.writtenFacts = facts;
    this.journalBytes += Buffer.byteLength(text);
    this.written.length = kept;
    for (const move of fresh) this.written.push(move);
    return fresh.length;
  }

  private moveToFinished(): void {
    makeFolder(this.folders.finished);
    // Windows cannot move a folder while a file in it is open, so the lock file is closed first.
    this.unlock();
    rmSync(join(this.folder, LOCK_FILE), { force: true });
    rename(this.folder, join(this.folders.finished, this.id));
    this.isFinished = true;
    for (const name of [JOURNAL_FILE, GAME_FILE]) flushSoon(join(this.folder, name));
    flushSoon(this.folder);
  }

  private freshId(): string {
    for (;;) {
      const id = newCode(6);
      if (!existsSync(join(this.folders.playing, id)) && !existsSync(join(this.folders.finished, id))) return id;
    }
  }
}

/** Returns the text of a save's game.json, or an empty string if the file cannot be read. */
export function readGameFile(folder: string): string {
  const bytes = readLimited(join(folder, GAME_FILE), JOURNAL_MEGABYTES);
  return bytes.ok ? new TextDecoder().decode(bytes.value) : '';
}
