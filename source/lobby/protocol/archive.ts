import * as v from 'valibot';
import type { RivalId } from '../../core/game/rivals.ts';
import type { Result } from '../../core/result.ts';
import { StoredCount } from '../../core/stored.ts';
import type { HelpUsed } from '../../match/help-used.ts';
import type { History } from '../../match/history.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import type { PuzzleChoice } from '../../puzzles/puzzle.ts';
import type { ParRecord } from '../../records/par.ts';
import type { PersonSummary, Rated } from '../../records/summary.ts';
import type { Scoreboard } from './scoreboard.ts';

/** The number of saves that a list of saved games validates and shows at a time. */
export const SAVES_PER_PAGE = 40;

/** The schema of a request for what one screen needs from disk. */
export const ArchiveRequest = v.variant('page', [
  v.object({ page: v.picklist(['menu', 'records', 'today', 'tour']) }),
  v.object({
    page: v.literal('puzzle'),
    isDaily: v.boolean(),
    /** The text that picks a practice puzzle. Without it, one that has not been answered is picked at random. */
    seed: v.optional(v.string()),
  }),
  v.object({ page: v.picklist(['playing', 'finished']), count: StoredCount }),
  v.object({ page: v.literal('history'), saveId: v.string() }),
]);

/** A request for what one screen needs from disk: the main menu's data, a list of saves, a puzzle or a replay. */
export type ArchiveRequest = Readonly<v.InferOutput<typeof ArchiveRequest>>;

/** The data that one screen needs from disk, such as a list of saved games or the records. */
export type ArchivePage = MenuPage | SaveListPage | RecordsPage | HistoryPage | TodayPage | TourPage | PuzzlePage;

/** What the main menu says is new, and offers to resume. */
export interface MenuPage {
  readonly page: 'menu';
  /** The most recently saved game that is worth continuing, if there is one. */
  readonly latest: SaveSummary | null;
  /** Whether nobody has yet finished a game on this machine, or answered a puzzle. */
  readonly isNewcomer: boolean;
  readonly today: Today;
  readonly tour: readonly TourListing[];
  /** Why the most recent save cannot be opened, or the records cannot be kept. Otherwise null. */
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

/** The records: on a player's machine everybody's, and on a server the player's own. */
export interface RecordsPage {
  readonly page: 'records';
  /** The people who have finished a game, with the one who asks first. */
  readonly people: readonly PersonSummary[];
  /** The machine's record of daily deals and puzzles, or null on a server. */
  readonly solo: SoloRecord | null;
  /** A server's leaders in each rule set that has any, and whether the player may be among them. Null elsewhere. */
  readonly leaders: {
    readonly lists: readonly { readonly gameId: string; readonly people: readonly Rated[] }[];
    readonly isListed: boolean;
  } | null;
  /** Why the records may be incomplete, or null. */
  readonly problem: string | null;
}

/** How the puzzles and solitaires on a machine have gone. */
export interface SoloRecord {
  readonly streak: number;
  readonly bestStreak: number;
  readonly puzzles: { readonly answered: number; readonly solved: number };
  /** How the daily deals and the other solitaires compare with par, or null while that is being computed. */
  readonly par: Readonly<Record<'daily' | 'other', ParRecord>> | null;
}

/** How far the player has come with today's puzzle and deal. */
export interface Today {
  readonly date: string;
  readonly puzzle: 'new' | 'solved' | 'missed';
  readonly deal: 'new' | 'begun' | 'solved' | 'given up';
  readonly streak: number;
  readonly bestStreak: number;
  /** The last four weeks, ending today, with whether each day counts towards a streak. */
  readonly days: readonly { readonly date: string; readonly isDone: boolean }[];
}

/** Today's puzzle and deal, with the day's results as text to share if there are any. */
export interface TodayPage extends Today {
  readonly page: 'today';
  readonly share: string | null;
}

/** A table of the Tour as its list shows it. */
export interface TourListing {
  readonly id: string;
  readonly title: string;
  readonly lesson: string;
  readonly gameId: string;
  readonly rivals: readonly RivalId[];
  /** The goal, and then the two further objectives. */
  readonly objectives: readonly string[];
  /** The most stars that the player has earned at the table. */
  readonly stars: number;
}

/** The tables of the Tour. */
export interface TourPage {
  readonly page: 'tour';
  readonly tables: readonly TourListing[];
}

/** A puzzle, and once it has been answered, the verdict. */
export interface PuzzlePage {
  readonly page: 'puzzle';
  readonly id: string;
  /** The date whose puzzle this is, or null for a practice puzzle. */
  readonly daily: string | null;
  readonly snapshot: MatchSnapshot;
  readonly question: string;
  readonly choices: readonly PuzzleChoice[];
  readonly verdict: PuzzleVerdict | null;
}

/** How good the answer to a puzzle was. */
export interface PuzzleVerdict {
  /** The indices of the choice that was made, and of the best. */
  readonly chosen: number;
  readonly best: number;
  /** The share of its playouts that each choice won, and how many playouts each had. */
  readonly chances: readonly number[];
  readonly games: number;
  /** Sentences on why the best choice is best. */
  readonly reasons: readonly string[];
  readonly share: string | null;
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
  /** The game's title, or that of its table of the Tour. */
  readonly title: string;
  readonly helpUsed: HelpUsed;
}

/** A closed room that was hosted from this machine and has no unfinished game. */
export interface KeptRoom {
  readonly id: string;
  readonly gameId: string;
  readonly names: readonly string[];
  readonly score: Scoreboard;
}
