import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { NOT_JSON, readJson, replaceFile, setAside } from './files/files.ts';
import { NEWER_VERSION, readVersioned } from './files/versioned.ts';
import { DEFAULT_SETTINGS, type Settings, StoredSettings } from './settings.ts';

/** Reads the settings in a data folder. Returns the defaults if the file is missing or unreadable. */
export function readSettings(folder: string): Settings {
  const settings = readVersioned('settings', StoredSettings, readJson(pathIn(folder)));
  return settings.ok ? settings.value : DEFAULT_SETTINGS;
}

/**
 * Updates the settings file. The file is read again first, to keep any changes made by another running process. A file
 * that cannot be read now, or is from a newer release, is left as it is, and a damaged one is kept beside the new one.
 */
export function changeStoredSettings(folder: string, change: (settings: Settings) => Settings): void {
  const path = pathIn(folder);
  const json = readJson(path);
  if (!json.ok && json.reason !== NOT_JSON && existsSync(path)) return;
  const stored = readVersioned('settings', StoredSettings, json);
  if (!stored.ok && stored.reason === NEWER_VERSION) return;
  try {
    if (!stored.ok) setAside(path);
    replaceFile(
      path,
      JSON.stringify({ version: FORMAT_VERSION, ...change(stored.ok ? stored.value : DEFAULT_SETTINGS) }),
    );
  } catch {
    // A failure to write the settings is ignored, as the same fault will stop games being saved, which is reported.
  }
}

function pathIn(folder: string): string {
  return join(folder, 'settings.json');
}
