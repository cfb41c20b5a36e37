import { join } from 'node:path';
import * as v from 'valibot';
import type { GameConfig } from '../core/game/config.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { readJson, replaceFile } from './files/files.ts';
import { NEWER_VERSION, readVersioned, StoredOptions, StoredPlayers } from './saves/save-format.ts';

/** The speeds at which bots can play, slowest first. */
export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

/** The setting for how long bots wait before each move. */
export type Pace = (typeof PACES)[number];

/** A player's preferences for how games are shown and paced. */
export interface Preferences {
  readonly pace: Pace;
  readonly animation: boolean;
  /** Whether a Monopoly turn ends automatically when the player can neither build nor pay off a mortgage. */
  readonly autoEndTurn: boolean;
  /** Whether the player is shown unsolicited trade offers from bots. */
  readonly botOffers: boolean;
  /** The network, ports and public tunnel address that were last used to host a room on this machine. */
  readonly hosting: {
    readonly network: string;
    readonly port: number;
    readonly webPort: number;
    readonly tunnel: string;
  } | null;
}

/** Everything that is remembered between runs: the player's preferences, name and recent choices. */
export interface Settings extends Preferences {
  /** The local player's name, or null if they have not been asked for it yet. */
  readonly name: string | null;
  /** The tips that the player has already seen, so that no tip is shown twice. */
  readonly seenTips: readonly string[];
  /** The folders of recently used boards, most recent first. */
  readonly boards: readonly string[];
  /** The players and options that were last used for each game, keyed by the game's id. */
  readonly setups: Readonly<Record<string, Omit<GameConfig, 'board'>>>;
}

/** The default settings, for a first run. */
export const DEFAULT_SETTINGS: Settings = {
  pace: 'normal',
  animation: true,
  autoEndTurn: true,
  botOffers: true,
  hosting: null,
  name: null,
  seenTips: [],
  boards: [],
  setups: {},
};

const StoredSettings = v.object({
  pace: v.picklist(PACES),
  animation: v.boolean(),
  autoEndTurn: v.boolean(),
  botOffers: v.boolean(),
  hosting: v.nullable(v.object({ network: StoredText, port: StoredCount, webPort: StoredCount, tunnel: StoredText })),
  name: v.nullable(StoredText),
  seenTips: v.array(v.string()),
  boards: v.array(StoredText),
  setups: v.record(v.string(), v.object({ players: StoredPlayers, options: StoredOptions })),
});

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
