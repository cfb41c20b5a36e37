import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MOVE_LIMIT } from '../../core/game/moves.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { quote, sanitize } from '../../core/text.ts';
import { isOpenDaily } from '../../match/daily-deal.ts';
import { type History, isAnyPersonIn, LOST_MOVE } from '../../match/history.ts';
import { Match } from '../../match/match.ts';
import { describeFileError } from '../files/errors.ts';
import { parseJson, readEnd, readJson, readLimited } from '../files/files.ts';
import { isLocked } from '../files/lock.ts';
import { RoomFiles } from '../room-files.ts';
import { Autosave, type OpenedSave, readGameFile, type SaveFolders } from './autosave.ts';
import { catchUp, type RestoredGame } from './catch-up.ts';
import { JOURNAL_MEGABYTES, readJournal } from './journal.ts';
import { rebuildIfDamaged } from './rebuild.ts';
import { GAME_FILE, isStarted, JOURNAL_FILE, readSavedGame, type SavedGame } from './save-format.ts';
import { SAVE_ID, SaveList } from './save-list.ts';

const NEWLINE = 0x0a;

/** More bytes than the journal's line for a move that ends a game early can have. */
const STOP_LINE_BYTES = 8192;

/** Whether a saved game is unfinished or finished, which is also the name of the folder that holds it. */
export type SaveStatus = 'playing' | 'finished';

/** A match, together with the object that saves it after every move. */
export interface SavedMatch {
  readonly match: Match;
  readonly autosave: Autosave;
}

/** Lists, opens and deletes the saved games in a data folder. */
export class Saves {
  private readonly folders: SaveFolders;
  private readonly lists: Readonly<Record<SaveStatus, SaveList>>;

  /** `isExclusive` says that no other process uses the folder, as is so of a server's. */
  constructor(
    private readonly folder: string,
    isExclusive = false,
  ) {
    this.folders = { playing: join(folder, 'playing'), finished: join(folder, 'finished'), isExclusive };
    this.lists = { playing: new SaveList(this.folders.playing), finished: new SaveList(this.folders.finished) };
  }

  /** Starts autosaving a new match. Nothing is written until the match reaches move `firstMove`, where 0 is the deal. */
  startSaving(match: Match, firstMove: number = 0): Autosave {
    return new Autosave(match, this.folders, null, firstMove);
  }

  /** Returns the ids of the unfinished or finished saves, most recently saved first, without reading their files. */
  ids(status: SaveStatus): string[] {
    return this.lists[status].ids();
  }

  /** Returns the ids of the saves to list for the player, leaving out unfinished games in which nobody has moved. */
  listedIds(status: SaveStatus): string[] {
    if (status === 'finished') return this.ids(status);
    return this.lists[status].summaries().flatMap(({ id, saved }) => (this.isListed(id, saved) ? [id] : []));
  }

  /** Returns every readable unfinished or finished save, without the game's state, most recently saved first. */
  readAll(status: SaveStatus): { readonly id: string; readonly saved: SavedGame }[] {
    return this.lists[status].summaries().flatMap(({ id, saved }) => (saved.ok ? [{ id, saved: saved.value }] : []));
  }

  /** Returns the ids of the finished saves in no order. */
  finishedIds(): string[] {
    return this.lists.finished.unorderedIds();
  }

  /**
   * Reads a finished save for the records, perhaps without the game's state. Before format version 6, only the last
   * move of its journal said that a game was ended early.
   */
  readFinishedSummary(id: string): Result<SavedGame> {
    const end = readEnd(join(this.folders.finished, id, JOURNAL_FILE), STOP_LINE_BYTES);
    if (!end.ok || !end.value.includes('"move":"stop"')) return this.lists.finished.readSummary(id);
    const saved = this.lists.finished.read(id);
    if (!saved.ok) return saved;
    const { game, players, result } = saved.value;
    const state = game.codec.restore(saved.value.state);
    const isCutShort = !state.ok || isAnyPersonIn(game, players, game.rules.view(state.value, null));
    return ok({ ...saved.value, result: result && { ...result, isCutShort } });
  }

  /** Reads one save without opening it for play. An unfinished game's state is validated too. */
  read(status: SaveStatus, id: string): Result<SavedGame> {
    const read = this.lists[status].read(id);
    const saved = read.ok && status === 'playing' ? restoreOrRebuild(read.value, join(this.folders.playing, id)) : read;
    return saved.ok ? saved : refuse(`the save ${id} ${saved.reason}`);
  }

  /** Reads an unfinished save. Returns null if the save is missing, finished or unreadable. */
  readUnfinished(id: string): SavedGame | null {
    if (this.statusOf(id) !== 'playing') return null;
    const saved = this.read('playing', id);
    return saved.ok ? saved.value : null;
  }

  /**
   * Returns the most recent readable unfinished save, and an error message for each newer save that is unreadable. With
   * `wanted`, the save must also pass a test, and the search ends after a number of saves have failed it.
   */
  latest(
    which: 'any' | 'listed' = 'any',
    wanted?: { readonly tries: number; test(saved: SavedGame): boolean },
  ): { id: string; saved: SavedGame | null; problems: string[] } {
    const problems: string[] = [];
    let failures = 0;
    for (const id of this.ids('playing')) {
      const saved = this.read('playing', id);
      if (which === 'listed' && !this.isListed(id, saved)) continue;
      if (!saved.ok) problems.push(saved.reason);
      else if (wanted?.test(saved.value) ?? true) return { id, saved: saved.value, problems };
      else if (++failures === wanted?.tries) break;
    }
    return { id: '', saved: null, problems };
  }

  /** Opens an unfinished game, and resumes autosaving it. */
  resume(id: string): Result<SavedMatch> {
    const status = this.statusOf(id);
    if (status === null) return refuse(`there is no saved game ${quote(id)}`);
    if (status === 'finished') return refuse(`game ${id} is finished; "replay ${id}" shows it`);
    const opened = open(join(this.folders.playing, id), id);
    if (!opened.ok) return refuse(`the save ${id} ${opened.reason}`);
    const { match, source } = opened.value;
    return ok({ match, autosave: new Autosave(match, this.folders, source) });
  }

  /** Reads a finished game's set-up and moves. */
  history(id: string): Result<History> {
    const status = this.statusOf(id);
    if (status === 'playing') return refuse(`game ${id} is not finished; "continue ${id}" goes on with it`);
    return status === null
      ? refuse(`there is no saved game or file ${quote(id)}`)
      : readHistory(join(this.folders.finished, id));
  }

  /** Reads a finished game's set-up and moves, given the id of its save or the path of its journal. */
  findHistory(source: string): Result<History> {
    if (this.statusOf(source.toLowerCase()) !== null) return this.history(source.toLowerCase());
    return existsSync(source) ? readHistory(source) : this.history(source);
  }

  /** Returns whether another running process has an unfinished game open. */
  isOpenElsewhere(id: string): boolean {
    return !this.folders.isExclusive && this.statusOf(id) === 'playing' && isLocked(join(this.folders.playing, id));
  }

  /** Deletes a save at the player's request. An attempt at the current daily deal cannot be deleted. */
  remove(id: string): Result {
    const status = this.statusOf(id);
    const saved = status === null ? null : this.lists[status].read(id);
    if (saved?.ok && isOpenDaily(saved.value, Date.now()) && isStarted(saved.value))
      return refuse('a daily deal stays until its day is over, because only the first attempt counts');
    return this.discard(id);
  }

  /**
   * Deletes a save. Unlike `remove`, this also deletes an attempt at today's daily deal, which would let a player
   * hide a bad first attempt. So call it directly only for saves that are not a player's own, such as a server's.
   */
  discard(id: string): Result {
    const status = this.statusOf(id);
    if (status === null) return OK;
    const folder = join(this.folders[status], id);
    try {
      if (this.isOpenElsewhere(id)) return refuse(`game ${id} is open elsewhere`);
      rmSync(folder, { recursive: true, maxRetries: 3 });
      return OK;
    } catch (error) {
      return refuse(`could not delete game ${id}: ${describeFileError(error)}`);
    }
  }

  /** Returns whether a save is unfinished or finished, or null if it is missing or has an unsafe id such as `../x`. */
  statusOf(id: string): SaveStatus | null {
    const statuses: SaveStatus[] = SAVE_ID.test(id) ? ['playing', 'finished'] : [];
    return statuses.find((status) => existsSync(join(this.folders[status], id))) ?? null;
  }

  /** Returns whether to show a save to the player. One with no moves is hidden, unless unreadable or used by a room. */
  private isListed(id: string, saved: Result<SavedGame>): boolean {
    if (!saved.ok || isStarted(saved.value)) return true;
    return new RoomFiles(this.folder).readAll().some(([, room]) => room.ok && room.value.save === id);
  }
}

/** Reads a game's set-up and moves from a path, which may be a journal file, a save's folder or a save's game.json. */
export function readHistory(path: string): Result<History> {
  const folder = [GAME_FILE, JOURNAL_FILE].includes(basename(path)) ? dirname(path) : path;
  const isSave = [GAME_FILE, JOURNAL_FILE].some((name) => existsSync(join(folder, name)));
  const file = isSave ? join(folder, JOURNAL_FILE) : path;
  const bytes = readLimited(file, JOURNAL_MEGABYTES);
  if (!bytes.ok) return refuse(`cannot read ${sanitize(file)}: ${bytes.reason}`);
  const saved = isSave ? readSavedGame(readJson(join(folder, GAME_FILE))) : null;
  const { setup, moves } = readJournal(bytes.value, saved?.ok ? saved.value : undefined);
  if (!setup.ok) return refuse(`the journal ${sanitize(file)} ${setup.reason}`);
  return ok({
    ...setup.value,
    moves: Array.from({ length: Math.max(1, moves.length) }, (_, number) => moves[number] ?? LOST_MOVE),
  });
}

/** Restores a save's game state. If the state in game.json is damaged, the save is rebuilt from its journal of moves. */
function restoreOrRebuild(saved: SavedGame, folder: string): Result<RestoredGame> {
  const restored = restore(saved);
  if (restored.ok) return restored;
  const rebuilt = rebuildIfDamaged(restored, folder);
  return rebuilt.ok ? restore(rebuilt.value) : rebuilt;
}

function restore(saved: SavedGame): Result<RestoredGame> {
  const { game, state, players } = saved;
  const restored = game.codec.restore(state);
  if (!restored.ok) return refuse(`is damaged: ${restored.reason}`);
  const seats = game.rules.standings(game.rules.view(restored.value, null)).length;
  if (seats !== players.length) return refuse('is damaged: its field players is not valid');
  return ok({ ...saved, restoredState: restored.value });
}

/** Opens a save, taking the state from game.json and the log from the journal. Survives damage to either one file. */
function open(folder: string, id: string): Result<{ match: Match; source: OpenedSave }> {
  const gameFile = readGameFile(folder);
  const read = rebuildIfDamaged(
    readSavedGame(gameFile === '' ? readJson(join(folder, GAME_FILE)) : parseJson(gameFile)),
    folder,
  );
  const restored = read.ok ? restoreOrRebuild(read.value, folder) : read;
  if (!restored.ok) return restored;

  const lines = readLimited(join(folder, JOURNAL_FILE), JOURNAL_MEGABYTES);
  const saved = lines.ok ? catchUp(restored.value, lines.value) : restored.value;
  const { game, players, options, position, tour, seed, daily, marks, playedMs, journalBytes } = saved;
  const journal = readJournal(lines.ok ? lines.value.subarray(0, journalBytes) : Buffer.alloc(0), saved);
  // Moves that are missing from a damaged journal file are replaced with `LOST_MOVE`. A corrupt move count could ask
  // for millions of these, so the list is capped at `MOVE_LIMIT`, unless the journal really holds more moves.
  const length = Math.min(saved.moves + 1, Math.max(MOVE_LIMIT, journal.moves.length + 1));
  const moves = Array.from({ length }, (_, number) => journal.moves[number] ?? LOST_MOVE);
  const redoStack = journal.moves
    .slice(moves.length)
    .filter((move) => move !== undefined)
    .reverse();
  const config = {
    players,
    options,
    position,
    tour,
    board: journal.setup.ok ? journal.setup.value.config.board : null,
  };
  const match = new Match({
    game,
    config,
    seed,
    daily,
    playedMs,
    helpUsed: marks,
    state: saved.restoredState,
    moves,
    redoStack,
  });
  const isSound = journal.setup.ok && !moves.includes(LOST_MOVE) && lines.ok && lines.value.length >= journalBytes;
  if (!isSound) match.setNotice(`The log of save ${id} is damaged. Play goes on, with gaps in the log and no undo.`);
  const { isRebuilt = false } = saved;
  if (isRebuilt) match.setNotice(`Save ${id} was damaged, and has been rebuilt from its journal.`);
  // Without a usable game.json, nothing says where the journal file should end, so its last line may be incomplete.
  const canAppend = isSound && (!isRebuilt || lines.value.at(-1) === NEWLINE);
  return ok({ match, source: { id, gameFile, isRebuilt, journalBytes: canAppend ? journalBytes : null } });
}
