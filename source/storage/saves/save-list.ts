import { readdirSync, statSync } from 'node:fs';
import type { Result } from '../../core/result.ts';
import { parseJson, readJson, readLimited } from '../files/files.ts';
import { orRebuilt } from './rebuild.ts';
import { GAME_FILE, JOURNAL_FILE, readSavedGame, type SavedGame } from './save-format.ts';

/** The form of a save's id. */
export const SAVE_ID = /^[a-z0-9]{1,32}$/;

/** Where the last field of game.json begins. It is nearly all of the file. */
const STATE_FIELD = ',"state":';

/** The saves in one folder. Records go through them all, so each is read without its state, and once until it changes. */
export class SaveList {
  private known = new Map<string, { readonly time: number; readonly saved: Result<SavedGame> }>();

  constructor(private readonly folder: string) {}

  /** The ids, the one saved last first. No save is read for this. */
  ids(): string[] {
    return this.dated().map(([id]) => id);
  }

  /** Every save, the one saved last first, without its state. */
  summaries(): { readonly id: string; readonly saved: Result<SavedGame> }[] {
    const before = this.known;
    this.known = new Map();
    return this.dated().map(([id, time]) => {
      const known = before.get(id);
      const saved =
        known?.time === time && known.saved.ok ? known.saved : (readSummary(this.pathOf(id)) ?? this.read(id));
      this.known.set(id, { time, saved });
      return { id, saved };
    });
  }

  /** One save, with its state. If its game.json is lost or damaged, it comes from its journal. */
  read(id: string): Result<SavedGame> {
    return orRebuilt(readSavedGame(readJson(this.pathOf(id))), `${this.folder}/${id}`);
  }

  private dated(): [id: string, time: number][] {
    const dated: [string, number][] = [];
    for (const id of entriesOf(this.folder)) {
      const time = SAVE_ID.test(id) ? (timeOf(this.pathOf(id)) ?? timeOf(this.pathOf(id, JOURNAL_FILE))) : undefined;
      if (time !== undefined) dated.push([id, time]);
    }
    return dated.sort((a, b) => b[1] - a[1]);
  }

  private pathOf(id: string, file: string = GAME_FILE): string {
    return `${this.folder}/${id}/${file}`;
  }
}

/** Null for a file that is not laid out as this program writes it, and so has to be read whole. */
function readSummary(path: string): Result<SavedGame> | null {
  const bytes = readLimited(path, 64);
  const head = bytes.ok ? bytes.value.toString('utf8', 0, bytes.value.indexOf(STATE_FIELD)) : '';
  const summary = readSavedGame(parseJson(`${head}${STATE_FIELD}null}`));
  return summary.ok ? summary : null;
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
