import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ok, type Result, refuse } from '../../core/result.ts';
import { Match } from '../../match/match.ts';
import { Timeline } from '../../match/timeline.ts';
import { parseJson, readLimited } from '../files/files.ts';
import { NEWER_VERSION } from '../files/versioned.ts';
import { JOURNAL_MEGABYTES, readJournal } from './journal.ts';
import { formatSavedGame, JOURNAL_FILE, readSavedGame, type SavedGame } from './save-format.ts';

/**
 * Takes the result of reading a save and, if that failed, rebuilds the save in memory by replaying its journal of
 * moves. If the journal is unusable too, returns the original error.
 */
export function rebuildIfDamaged(read: Result<SavedGame>, folder: string): Result<SavedGame> {
  if (read.ok || read.reason === NEWER_VERSION) return read;
  const rebuilt = rebuild(join(folder, JOURNAL_FILE));
  return rebuilt.ok ? rebuilt : read;
}

function rebuild(path: string): Result<SavedGame> {
  const bytes = readLimited(path, JOURNAL_MEGABYTES);
  if (!bytes.ok) return bytes;
  const { setup, moves: lines, facts } = readJournal(bytes.value);
  const moves = lines.filter((move) => move !== undefined);
  if (!setup.ok || moves.length === 0 || moves.length < lines.length) return refuse('the journal is damaged');
  const timeline = Timeline.of({ ...setup.value, moves });
  if (!timeline.ok) return timeline;
  const { daily, marks: helpUsed, playedMs } = facts;
  const match = new Match({
    ...setup.value,
    moves,
    daily,
    helpUsed,
    playedMs,
    state: timeline.value.last,
    redoStack: [],
  });
  const saved = readSavedGame(parseJson(formatSavedGame(match, bytes.value.length)));
  const time = statSync(path, { throwIfNoEntry: false })?.mtime ?? new Date();
  return saved.ok ? ok({ ...saved.value, saved: time.toISOString(), isRebuilt: true }) : saved;
}
