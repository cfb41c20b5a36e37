import * as v from 'valibot';
import type { Result } from '../../core/result.ts';
import { StoredCount } from '../../core/stored.ts';
import type { HelpUsed } from '../../match/help-used.ts';
import type { History } from '../../match/history.ts';
import type { MatchRecord, ParRecord } from '../../storage/saves/records.ts';
import type { Scoreboard } from './scoreboard.ts';

/** The number of saves that a list of saved games validates and shows at a time. */
export const SAVES_PER_PAGE = 40;

/** The schema of a request for what one screen needs from disk. */
export const ArchiveRequest = v.variant('page', [
  v.object({ page: v.picklist(['menu', 'records']) }),
  v.object({ page: v.picklist(['playing', 'finished']), count: StoredCount }),
  v.object({ page: v.literal('history'), saveId: v.string() }),
]);

/** A request for what one screen needs from disk: the main menu's data, a list of saves, statistics or a replay. */
export type ArchiveRequest = Readonly<v.InferOutput<typeof ArchiveRequest>>;

/** The data that one screen needs from disk, such as a list of saved games or the player's statistics. */
export type ArchivePage = MenuPage | SaveListPage | RecordsPage | HistoryPage;

/** The saved game and stored rooms that the main menu offers to resume. */
export interface MenuPage {
  readonly page: 'menu';
  /** The most recently saved unfinished game that can be opened, or null if there is none. */
  readonly latest: SaveSummary | null;
  /** The error message for the most recent save if that save cannot be opened, or else null. */
  readonly problem: string | null;
  /** The rooms that were hosted from this machine and can be reopened, the most recently closed first. */
  readonly keptRooms: readonly KeptRoom[];
}

/** The first entries in the list of unfinished (`playing`) or finished saved games, the most recently saved first. */
export interface SaveListPage {
  readonly page: 'playing' | 'finished';
  /** The length of the whole list of saves, including those that have not been loaded. */
  readonly total: number;
  /** The loaded saves. A save that cannot be opened has an error message in place of its summary. */
  readonly saves: readonly { readonly id: string; readonly summary: Result<SaveSummary> }[];
}

/** The player's statistics, computed from the finished games on this machine. */
export interface RecordsPage {
  readonly page: 'records';
  readonly matches: readonly MatchRecord[];
  /** The statistics for solo Uno puzzles, with first attempts at each day's puzzle counted apart from all others. */
  readonly puzzles: Readonly<Record<'daily' | 'other', PuzzleTotals>>;
  /** The current and the longest run of days on which the daily deal was solved. */
  readonly dailyStreak: { readonly current: number; readonly best: number };
}

/** The full history of a finished game, for a replay or a review. */
export interface HistoryPage {
  readonly page: 'history';
  readonly saveId: string;
  readonly gameId: string;
  readonly history: Omit<History, 'game'>;
}

/** The details of a saved game that a menu shows. */
export interface SaveSummary {
  readonly id: string;
  readonly gameId: string;
  /** The time of the last save, as an ISO 8601 timestamp. */
  readonly savedAt: string;
  /** One line that says who played a saved game, and how far it has come or who won. */
  readonly description: string;
  readonly helpUsed: HelpUsed;
}

/** A closed room that was hosted from this machine and has no unfinished game. */
export interface KeptRoom {
  readonly id: string;
  readonly gameId: string;
  readonly names: readonly string[];
  readonly score: Scoreboard;
}

/** The player's totals for one category of finished puzzles: either the daily puzzles or all the others. */
export interface PuzzleTotals {
  readonly games: number;
  /** The number of solo Uno puzzles in which the player used undo, hints or other help. */
  readonly helped: number;
  /** How the player's puzzle scores compare with the best possible, or null while those are still being computed. */
  readonly par: ParRecord | null;
}
