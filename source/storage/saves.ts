import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { OK, ok, type Result, refuse } from '../core/result.ts';
import { quote, sanitize } from '../core/text.ts';
import type { History, MoveRecord } from '../match/history.ts';
import { Match } from '../match/match.ts';
import { utcDate } from '../match/seeds.ts';
import { Autosave, type OpenedSave, type SaveFolders } from './autosave.ts';
import { describeFileError } from './errors.ts';
import { parseJson, readJson, readLimited } from './files.ts';
import { isLocked } from './lock.ts';
import {
  GAME_FILE,
  isFirstAttempt,
  isStarted,
  JOURNAL_FILE,
  readJournal,
  readSavedGame,
  type SavedGame,
} from './save-format.ts';

const ID = /^[a-z0-9]{1,32}$/;
const JOURNAL_MEGABYTES = 256;
const LOST_MOVE: MoveRecord = { seat: null, move: '', events: [] };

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

  constructor(folder: string) {
    this.folders = { playing: join(folder, 'playing'), finished: join(folder, 'finished') };
  }

  /** Starts saving a new match, once it has come to a move of this number. Move 0 is the deal. */
  startSaving(match: Match, firstMove: number = 0): SavedMatch {
    return { match, autosave: new Autosave(match, this.folders, null, firstMove) };
  }

  /** The ids of the unfinished or the finished games, the one saved last first. No save is read for this. */
  ids(status: SaveStatus): string[] {
    const dated: [string, number][] = [];
    for (const id of entriesOf(this.folders[status])) {
      const time = ID.test(id) ? timeOf(`${this.folders[status]}/${id}/${GAME_FILE}`) : undefined;
      if (time !== undefined) dated.push([id, time]);
    }
    return dated.sort((a, b) => b[1] - a[1]).map(([id]) => id);
  }

  /** The ids that a list shows. */
  listedIds(status: SaveStatus): string[] {
    return this.ids(status).filter((id) => status === 'finished' || isListed(this.read(status, id)));
  }

  /** Every unfinished or finished game that can be read, the one saved last first. */
  readAll(status: SaveStatus): { readonly id: string; readonly saved: SavedGame }[] {
    return this.ids(status).flatMap((id) => {
      const saved = this.read(status, id);
      return saved.ok ? [{ id, saved: saved.value }] : [];
    });
  }

  /** What a list shows of one save. */
  listing(status: SaveStatus, id: string): SaveListing {
    const saved = this.read(status, id);
    const state = saved.ok && status === 'playing' ? restore(saved.value) : saved;
    return { id, saved: state.ok ? saved : refuse(`the save ${id} ${state.reason}`) };
  }

  /** The unfinished game saved last that can be read, and what is wrong with any saved after it. */
  latest(which: 'any' | 'listed' = 'any'): { id: string; saved: SavedGame | null; problems: string[] } {
    const problems: string[] = [];
    for (const id of this.ids('playing')) {
      const { saved } = this.listing('playing', id);
      if (which === 'listed' && !isListed(saved)) continue;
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
    const saved = status === null ? null : this.read(status, id);
    if (saved?.ok && saved.value.daily === utcDate(Date.now()) && isFirstAttempt(saved.value))
      return refuse("today's daily deal stays until tomorrow, because only the first attempt counts");
    return this.discard(id);
  }

  /** Deletes a save that counts for nobody's records. */
  discard(id: string): Result {
    const status = this.statusOf(id);
    if (status === null) return OK;
    const folder = join(this.folders[status], id);
    try {
      if (isLocked(folder)) return refuse(`game ${id} is open elsewhere`);
      rmSync(folder, { recursive: true });
      return OK;
    } catch (error) {
      return refuse(`could not delete game ${id}: ${describeFileError(error)}`);
    }
  }

  /** Whether a save is unfinished or finished. Only a well-formed id is looked for, so that it can never name another path. */
  statusOf(id: string): SaveStatus | null {
    const statuses: SaveStatus[] = ID.test(id) ? ['playing', 'finished'] : [];
    return statuses.find((status) => existsSync(join(this.folders[status], id))) ?? null;
  }

  private read(status: SaveStatus, id: string): Result<SavedGame> {
    return readSavedGame(readJson(join(this.folders[status], id, GAME_FILE)));
  }
}

/** The history in a journal file, or in the save folder at a path or around it. */
export function readHistory(path: string): Result<History> {
  const folder = basename(path) === GAME_FILE ? dirname(path) : path;
  const bytes = readLimited(
    existsSync(join(folder, JOURNAL_FILE)) ? join(folder, JOURNAL_FILE) : path,
    JOURNAL_MEGABYTES,
  );
  if (!bytes.ok) return refuse(`cannot read ${sanitize(path)}: ${bytes.reason}`);
  const { setup, moves } = readJournal(new TextDecoder().decode(bytes.value));
  if (!setup.ok) return refuse(`the journal ${sanitize(path)} ${setup.reason}`);
  return ok({
    ...setup.value,
    moves: Array.from({ length: Math.max(1, moves.length) }, (_, number) => moves[number] ?? LOST_MOVE),
  });
}

/** Lists leave out a game in which nobody has moved. One that cannot be read is shown, with the reason. */
function isListed(saved: Result<SavedGame>): boolean {
  return !saved.ok || isStarted(saved.value);
}

function entriesOf(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** When a file was written: undefined if it is not there, and long ago if it cannot be told, so that it is still listed. */
function timeOf(path: string): number | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  } catch {
    return 0;
  }
}

function restore({ game, state, players }: SavedGame): Result<unknown> {
  const restored = game.restore(state);
  if (!restored.ok) return refuse(`is damaged: ${restored.reason}`);
  const seats = game.standings(game.view(restored.value, null)).length;
  return seats === players.length ? restored : refuse('is damaged: its field players is not valid');
}

/** Opens a save from its game.json alone. The journal only brings back the log, so damage there is survived. */
function open(folder: string, id: string): Result<{ match: Match; source: OpenedSave | null }> {
  const bytes = readLimited(join(folder, GAME_FILE), JOURNAL_MEGABYTES);
  if (!bytes.ok) return refuse(`cannot be read: ${bytes.reason}`);
  const saved = readSavedGame(parseJson(new TextDecoder().decode(bytes.value)));
  if (!saved.ok) return saved;
  const state = restore(saved.value);
  if (!state.ok) return state;

  const { game, players, options, seed, daily, marks, playedMs, journalBytes } = saved.value;
  const lines = readLimited(join(folder, JOURNAL_FILE), JOURNAL_MEGABYTES);
  const journal = readJournal(lines.ok ? lines.value.toString('utf8', 0, journalBytes) : '', saved.value);
  const moves = Array.from({ length: saved.value.moves + 1 }, (_, number) => journal.moves[number] ?? LOST_MOVE);
  const redoStack = journal.moves
    .slice(moves.length)
    .filter((move) => move !== undefined)
    .reverse();
  const config = { players, options, files: journal.setup.ok ? journal.setup.value.config.files : {} };
  const match = new Match({
    game,
    config,
    seed,
    daily,
    playedMs,
    helpUsed: marks,
    state: state.value,
    moves,
    redoStack,
  });
  if (journal.setup.ok && !moves.includes(LOST_MOVE) && lines.ok && lines.value.length >= journalBytes) {
    return ok({ match, source: { id, journalBytes, gameFile: bytes.value.toString() } });
  }
  match.setNotice(`The log of save ${id} is damaged. That save is kept, and play goes on in a copy.`);
  return ok({ match, source: null });
}
