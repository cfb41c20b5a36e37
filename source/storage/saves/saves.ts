import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { MOVE_LIMIT } from '../../core/game/moves.ts';
import { OK, ok, type Result, refuse } from '../../core/result.ts';
import { quote, sanitize } from '../../core/text.ts';
import { isOpenDaily } from '../../match/daily-deal.ts';
import { type History, LOST_MOVE } from '../../match/history.ts';
import { Match } from '../../match/match.ts';
import { describeFileError } from '../files/errors.ts';
import { parseJson, readJson, readLimited } from '../files/files.ts';
import { isLocked } from '../files/lock.ts';
import { RoomFiles } from '../room-files.ts';
import { Autosave, type OpenedSave, readGameFile, type SaveFolders } from './autosave.ts';
import { JOURNAL_MEGABYTES, readJournal } from './journal.ts';
import { orRebuilt } from './rebuild.ts';
import { GAME_FILE, isStarted, JOURNAL_FILE, readSavedGame, type SavedGame } from './save-format.ts';
import { SAVE_ID, SaveList } from './save-list.ts';

const NEWLINE = 0x0a;

/** Where a save is kept. */
export type SaveStatus = keyof SaveFolders;

/** A save in a list. One that cannot be read is listed with the reason. */
export interface SaveListing {
  readonly id: string;
  readonly saved: Result<SavedGame>;
}

/** A match that is being saved. */
export interface SavedMatch {
  readonly match: Match;
  readonly autosave: Autosave;
}

/** The saved games below one folder. */
export class Saves {
  private readonly folders: SaveFolders;
  private readonly lists: Readonly<Record<SaveStatus, SaveList>>;

  constructor(private readonly folder: string) {
    this.folders = { playing: join(folder, 'playing'), finished: join(folder, 'finished') };
    this.lists = { playing: new SaveList(this.folders.playing), finished: new SaveList(this.folders.finished) };
  }

  /** Starts saving a new match, once it has come to a move of this number. Move 0 is the deal. */
  startSaving(match: Match, firstMove: number = 0): SavedMatch {
    return { match, autosave: new Autosave(match, this.folders, null, firstMove) };
  }

  /** The ids of the unfinished or the finished games, the one saved last first. No save is read for this. */
  ids(status: SaveStatus): string[] {
    return this.lists[status].ids();
  }

  /** The ids that a list shows. */
  listedIds(status: SaveStatus): string[] {
    if (status === 'finished') return this.ids(status);
    return this.lists[status].summaries().flatMap(({ id, saved }) => (this.isListed(id, saved) ? [id] : []));
  }

  /** Every unfinished or finished game that can be read, the one saved last first, without its state. */
  readAll(status: SaveStatus): { readonly id: string; readonly saved: SavedGame }[] {
    return this.lists[status].summaries().flatMap(({ id, saved }) => (saved.ok ? [{ id, saved: saved.value }] : []));
  }

  /** What a list shows of one save. */
  listing(status: SaveStatus, id: string): SaveListing {
    const read = this.lists[status].read(id);
    const saved = read.ok && status === 'playing' ? restoreOrRebuild(read.value, join(this.folders.playing, id)) : read;
    return { id, saved: saved.ok ? saved : refuse(`the save ${id} ${saved.reason}`) };
  }

  /** The unfinished game saved last that can be read, and what is wrong with any saved after it. */
  latest(which: 'any' | 'listed' = 'any'): { id: string; saved: SavedGame | null; problems: string[] } {
    const problems: string[] = [];
    for (const id of this.ids('playing')) {
      const { saved } = this.listing('playing', id);
      if (which === 'listed' && !this.isListed(id, saved)) continue;
      if (saved.ok) return { id, saved: saved.value, problems };
      problems.push(saved.reason);
    }
    return { id: '', saved: null, problems };
  }

  /** Opens an unfinished game, and goes on saving it. */
  resume(id: string): Result<SavedMatch> {
    const status = this.statusOf(id);
    if (status === null) return refuse(`there is no saved game ${quote(id)}`);
    if (status === 'finished') return refuse(`game ${id} is finished; "replay ${id}" shows it`);
    const opened = open(join(this.folders.playing, id), id);
    if (!opened.ok) return refuse(`the save ${id} ${opened.reason}`);
    const { match, source } = opened.value;
    return ok({ match, autosave: new Autosave(match, this.folders, source) });
  }

  /** The history of a finished game. */
  history(id: string): Result<History> {
    const status = this.statusOf(id);
    if (status === 'playing') return refuse(`game ${id} is not finished; "continue ${id}" goes on with it`);
    return status === null
      ? refuse(`there is no saved game or file ${quote(id)}`)
      : readHistory(join(this.folders.finished, id));
  }

  /** Whether another running program has an unfinished game open. */
  isOpenElsewhere(id: string): boolean {
    return this.statusOf(id) === 'playing' && isLocked(join(this.folders.playing, id));
  }

  /** Deletes one of a player's saves. */
  remove(id: string): Result {
    const status = this.statusOf(id);
    const saved = status === null ? null : this.lists[status].read(id);
    if (saved?.ok && isOpenDaily(saved.value, Date.now()) && isStarted(saved.value))
      return refuse('a daily deal stays until its day is over, because only the first attempt counts');
    return this.discard(id);
  }

  /** Deletes a save that counts for nobody's records. */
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

  /** Whether a save is unfinished or finished. Only a well-formed id is looked for, so that it can never name another path. */
  statusOf(id: string): SaveStatus | null {
    const statuses: SaveStatus[] = SAVE_ID.test(id) ? ['playing', 'finished'] : [];
    return statuses.find((status) => existsSync(join(this.folders[status], id))) ?? null;
  }

  /** Lists leave out a game in which nobody has moved, unless a table is waiting for it. One that cannot be read is shown. */
  private isListed(id: string, saved: Result<SavedGame>): boolean {
    if (!saved.ok || isStarted(saved.value)) return true;
    return new RoomFiles(this.folder).readAll().some(([, table]) => table.ok && table.value.save === id);
  }
}

/** The history in a journal file, or in the save folder at a path or around it. */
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

/** A save with its state validated and rebuilt into the game's own objects. */
type RestoredGame = SavedGame & { readonly restoredState: unknown };

/** Restores a save. If the state in its game.json is damaged, the save comes from its journal. */
function restoreOrRebuild(saved: SavedGame, folder: string): Result<RestoredGame> {
  const restored = restore(saved);
  if (restored.ok) return restored;
  const rebuilt = orRebuilt(restored, folder);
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

/** Opens a save from its game.json, and takes only the log from its journal. Damage to either one is survived. */
function open(folder: string, id: string): Result<{ match: Match; source: OpenedSave }> {
  const gameFile = readGameFile(folder);
  const read = orRebuilt(
    readSavedGame(gameFile === '' ? readJson(join(folder, GAME_FILE)) : parseJson(gameFile)),
    folder,
  );
  const saved = read.ok ? restoreOrRebuild(read.value, folder) : read;
  if (!saved.ok) return saved;

  const { game, players, options, seed, daily, marks, playedMs, journalBytes } = saved.value;
  const lines = readLimited(join(folder, JOURNAL_FILE), JOURNAL_MEGABYTES);
  const journal = readJournal(lines.ok ? lines.value.subarray(0, journalBytes) : Buffer.alloc(0), saved.value);
  // Earlier releases played longer games, but no more moves than that are made up for a journal that has lost them.
  const length = Math.min(saved.value.moves + 1, Math.max(MOVE_LIMIT, journal.moves.length + 1));
  const moves = Array.from({ length }, (_, number) => journal.moves[number] ?? LOST_MOVE);
  const redoStack = journal.moves
    .slice(moves.length)
    .filter((move) => move !== undefined)
    .reverse();
  const config = { players, options, board: journal.setup.ok ? journal.setup.value.config.board : null };
  const match = new Match({
    game,
    config,
    seed,
    daily,
    playedMs,
    helpUsed: marks,
    state: saved.value.restoredState,
    moves,
    redoStack,
  });
  const isSound = journal.setup.ok && !moves.includes(LOST_MOVE) && lines.ok && lines.value.length >= journalBytes;
  if (!isSound) match.setNotice(`The log of save ${id} is damaged. Play goes on, with gaps in the log and no undo.`);
  const { isRebuilt = false } = saved.value;
  if (isRebuilt) match.setNotice(`Save ${id} was damaged, and has been rebuilt from its journal.`);
  // A journal that no game.json vouches for may end in the middle of a line.
  const canAppend = isSound && (!isRebuilt || lines.value.at(-1) === NEWLINE);
  return ok({ match, source: { id, gameFile, isRebuilt, journalBytes: canAppend ? journalBytes : null } });
}
