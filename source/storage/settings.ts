import * as v from 'valibot';
import { type GameConfig, StoredOptions, StoredPlayers } from '../core/game/config.ts';
import { StoredCount, StoredText } from '../core/stored.ts';

/** The speeds at which bots can play, slowest first. */
export const PACES = ['slow', 'normal', 'fast', 'instant'] as const;

/** The setting for how long bots wait before each move. */
export type Pace = (typeof PACES)[number];

/** What plain-text mode prints of the board before a turn: all of it, what has changed, or nothing. */
export const BOARD_MODES = ['on', 'changes', 'off'] as const;

/** A player's preferences for how games are shown and paced. */
export interface Preferences {
  readonly pace: Pace;
  readonly animation: boolean;
  /** Whether a Monopoly turn ends automatically once its roll has been dealt with. */
  readonly autoEndTurn: boolean;
  /** Whether the player is shown unsolicited trade offers from bots. */
  readonly botOffers: boolean;
  /** Whether the player is shown what the rivals say at the big moments. */
  readonly rivalsTalk: boolean;
  /** How much of the board plain-text mode prints before each turn. */
  readonly plainBoard: (typeof BOARD_MODES)[number];
  /** The network and ports that were last used to host a room on this machine. */
  readonly hosting: { readonly network: string; readonly port: number; readonly webPort: number } | null;
  /** The relay for a room that is open to friends anywhere, as the player typed it, or empty for the public relay. */
  readonly relay: string;
}

/** Everything that is remembered between runs: the player's preferences, name and recent choices. */
export interface Settings extends Preferences {
  /** The local player's name, or null if they have not been asked for it yet. */
  readonly name: string | null;
  /** The tips that the player has already seen, so that no tip is shown twice. */
  readonly seenTips: readonly string[];
  /** The folders of recently used boards, most recent first. */
  readonly boards: readonly string[];
  /** The players and options that were last used for each game, keyed by the game's id, the latest last. */
  readonly setups: Readonly<Record<string, Omit<GameConfig, 'board'>>>;
}

/** The default settings, for a first run. */
export const DEFAULT_SETTINGS: Settings = {
  pace: 'normal',
  animation: true,
  autoEndTurn: true,
  botOffers: true,
  rivalsTalk: true,
  plainBoard: 'on',
  hosting: null,
  relay: '',
  name: null,
  seenTips: [],
  boards: [],
  setups: {},
};

/** The schema of a player's preferences. */
export const StoredPreferences = v.object({
  pace: v.picklist(PACES),
  animation: v.boolean(),
  autoEndTurn: v.boolean(),
  botOffers: v.boolean(),
  rivalsTalk: v.boolean(),
  plainBoard: v.picklist(BOARD_MODES),
  hosting: v.nullable(v.object({ network: StoredText, port: StoredCount, webPort: StoredCount })),
  relay: StoredText,
});

/** The schema of a player's settings. */
export const StoredSettings = v.object({
  ...StoredPreferences.entries,
  // Older files have no relay. The default is not in `StoredPreferences`, where any partial update would apply it.
  relay: v.optional(StoredText, ''),
  name: v.nullable(StoredText),
  seenTips: v.array(v.string()),
  boards: v.array(StoredText),
  setups: v.record(v.string(), v.object({ players: StoredPlayers, options: StoredOptions })),
});
