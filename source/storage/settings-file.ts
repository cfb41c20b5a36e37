import { join } from 'node:path';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { readJson, replaceFile } from './files/files.ts';
import { NEWER_VERSION, readVersioned } from './saves/save-format.ts';
import { DEFAULT_SETTINGS, type Settings, StoredSettings } from './settings.ts';

/** Reads the settings in a data folder. Returns the defaults if the file is missing or unreadable. */
export function readSettings(folder: string): Settings {
  const settings = readVersioned('settings', StoredSettings, readJson(pathIn(folder)));
  return settings.ok ? settings.value : DEFAULT_SETTINGS;
}

/** Updates the settings file. The file is read again first, to keep any changes made by another running process. */
export function changeStoredSettings(folder: string, change: (settings: Settings) => Settings): void {
  const stored = readVersioned('settings', StoredSettings, readJson(pathIn(folder)));
  if (!stored.ok && stored.reason === NEWER_VERSION) return;
  try {
    replaceFile(
      pathIn(folder),
      JSON.stringify({ version: FORMAT_VERSION, ...change(stored.ok ? stored.value : DEFAULT_SETTINGS) }),
    );
  } catch {
    // A failure to write the settings is ignored, as the same fault will stop games being saved, which is reported.
  }
}

function pathIn(folder: string): string {
  return join(folder, 'settings.json');
}
