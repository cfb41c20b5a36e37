import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { GameId } from '../../source/games/catalog.ts';
import type { Autosave } from '../../source/storage/saves/autosave.ts';
import { Saves } from '../../source/storage/saves/saves.ts';
import { unwrap } from './games.ts';
import { advance, type MatchSettings, matchOf } from './matches.ts';
import { scratchFolder } from './program.ts';

interface SaveSettings extends MatchSettings {
  readonly moves?: number;
  readonly folder?: string;
  readonly isExclusive?: boolean;
}

/** A match that is being saved, some moves in, with the paths of its files. */
export function savedGame(
  rules: GameId = 'monopoly-quick',
  { moves = 6, folder = scratchFolder(), isExclusive = false, ...settings }: SaveSettings = {},
) {
  const saves = new Saves(folder, isExclusive);
  const match = matchOf(rules, settings);
  const autosave = saves.startSaving(match);
  advance(match, moves);
  const { id } = autosave;
  const home = join(folder, match.status.toAct === null ? 'finished' : 'playing', id);
  const [snapshot, journal] = [join(home, 'game.json'), join(home, 'journal.jsonl')];
  return { folder, saves, match, autosave, id, home, snapshot, journal };
}

/** Puts a game away and opens it again from its files. */
export function reopen(saves: Saves, autosave: Autosave) {
  autosave.close();
  return unwrap(saves.resume(autosave.id));
}

/** Changes a file's text. */
export function rewrite(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, 'utf8')));
}
