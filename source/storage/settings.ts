import { join } from 'node:path';
import * as v from 'valibot';
import type { GameConfig } from '../core/game/config.ts';
import { StoredCount, StoredText } from '../core/stored.ts';
import { FORMAT_VERSION } from '../migrations/migrate.ts';
import { readJson, replaceFile } from './files/files.ts';
import { NEWER_VERSION, readVersioned, StoredOptions, StoredPlayers } from './saves/save-format.ts';

/** The paces at which bots can play, slowest first. */
export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

/** How long bots wait before each move. */
export type Pace = (typeof PACES)[number];

/** How someone likes games to be shown. */
export interface Preferences {
  readonly pace: Pace;
  readonly animation: boolean;
  /** Whether a turn of Monopoly ends by itself when the player could neither build nor lift a mortgage. */
  readonly autoEndTurn: boolean;
  /** Whether the offers that bots make unasked are shown. */
  readonly botOffers: boolean;
  /** How friends last reached a table here: the choice of network, the ports, and any tunnel's far end. */
  readonly hosting: {
    readonly network: string;
    readonly port: number;
    readonly webPort: number;
    readonly tunnel: string;
  } | null;
}

/** What is offered again next time. */
export interface Settings extends Preferences {
  /** The name of whoever plays at this keyboard, or null until they have been asked. */
  readonly name: string | null;
  /** The tips that have been shown, each of which is shown once. */
  readonly seenTips: readonly string[];
  /** The folders of the boards that have been played on, the latest first. */
  readonly boards: readonly string[];
  /** The last players and options, by rule set. */
  readonly setups: Readonly<Record<string, Omit<GameConfig, 'board'>>>;
}

/** The settings of someone new. */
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

/** The settings stored in a folder, or the default ones if there are none that can be read. */
export function readSettings(folder: string): Settings {
  const settings = readVersioned('settings', StoredSettings, readJson(pathIn(folder)));
  return settings.ok ? settings.value : DEFAULT_SETTINGS;
}

/** Changes the stored settings. They are read afresh, to keep what another running copy has changed. */
export function changeStoredSettings(folder: string, change: (settings: Settings) => Settings): void {
  const stored = readVersioned('settings', StoredSettings, readJson(pathIn(folder)));
  if (!stored.ok && stored.reason === NEWER_VERSION) return;
  try {
    replaceFile(
      pathIn(folder),
      JSON.stringify({ version: FORMAT_VERSION, ...change(stored.ok ? stored.value : DEFAULT_SETTINGS) }),
    );
  } catch {
    // A disk that refuses this refuses saves too, and the warning is theirs.
  }
}

function pathIn(folder: string): string {
  return join(folder, 'settings.json');
}
