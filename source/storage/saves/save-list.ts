import { readdirSync, statSync } from 'node:fs';
import type { Result } from '../../core/result.ts';
import { tryFileOperation } from '../files/errors.ts';
import { parseJson, readJson, readLimited } from '../files/files.ts';
import { rebuildIfDamaged } from './rebuild.ts';
import { GAME_FILE, JOURNAL_FILE, readSavedGame, type SavedGame } from './save-format.ts';

/** Matches a valid id of a saved game. */
export const SAVE_ID = /^[a-z0-9]{1,32}$/;

/** The text that starts the last field of game.json, the game's state, which makes up nearly all of the file. */
const STATE_FIELD = ',"state":';

/** Lists the saves in one folder. A list needs every save, so summaries omit the state and are cached. */
export class SaveList {
  private known = new Map<string, { readonly time: number; readonly saved: Result<SavedGame> }>();

  constructor(private readonly folder: string) {}

  /** Returns the ids of the saves, most recently saved first, without reading their files. */
  ids(): string[] {
    return this.dated().map(([id]) => id);
  }

  /** Returns a summary of every save, without the game's state, most recently saved first. */
  summaries(): { readonly id: string; readonly saved: Result<SavedGame> }[] {
    const before = this.known;
    this.known = new Map();
    return this.dated().map(([id, time]) => {
      const known = before.get(id);
      const saved = known?.time === time && known.saved.ok ? known.saved : this.readSummary(id);
      this.known.set(id, { time, saved });
      return { id, saved };
    });
  }

  /** Returns the ids of the saves in no order, which is quick because no file is looked at. */
  unorderedIds(): string[] {
    const entries = tryFileOperation(() => readdirSync(this.folder));
    return entries.ok ? entries.value.filter((id) => SAVE_ID.test(id)) : [];
  }

  /** Reads one save, without the game's state unless the save must be rebuilt. */
  readSummary(id: string): Result<SavedGame> {
    return readHead(this.pathOf(id)) ?? this.read(id);
  }

  /** Reads one save in full. If its game.json is missing or damaged, the save is rebuilt from its journal of moves. */
  read(id: string): Result<SavedGame> {
    return rebuildIfDamaged(readSavedGame(readJson(this.pathOf(id))), `${this.folder}/${id}`);
  }

  private dated(): [id: string, time: number][] {
    const dated: [string, number][] = [];
    for (const id of this.unorderedIds()) {
      const time = timeOf(this.pathOf(id)) ?? timeOf(this.pathOf(id, JOURNAL_FILE));
      if (time !== undefined) dated.push([id, time]);
    }
    return dated.sort((a, b) => b[1] - a[1]);
  }

  private pathOf(id: string, file: string = GAME_FILE): string {
    return `${this.folder}/${id}/${file}`;
  }
}

/** Parses game.json up to its `state` field. Returns null if that fails, so that the caller reads the whole file. */
function readHead(path: string): Result<SavedGame> | null {
  const bytes = readLimited(path, 64);
  const head = bytes.ok ? bytes.value.toString('utf8', 0, bytes.value.indexOf(STATE_FIELD)) : '';
  const summary = readSavedGame(parseJson(`${head}${STATE_FIELD}null}`));
  return summary.ok ? summary : null;
}

/** Returns a save's modification time, or undefined if it is missing. Other errors give 0, to keep the save listed. */
function timeOf(path: string): number | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false })?.mtimeMs;
  } catch {
    return 0;
  }
}
