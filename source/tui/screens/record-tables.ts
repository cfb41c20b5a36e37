import type { Task } from '../../bots/advisor.ts';
import { isPuzzle } from '../../bots/catalog.ts';
import { capitalize, formatList } from '../../core/text.ts';
import { CATALOG } from '../../games/catalog.ts';
import { countedDailies, longestStreak, solvedDays, streakOn } from '../../storage/saves/daily.ts';
import { isHelped, matchRecordsOf, type ParRecord, parRecordOf } from '../../storage/saves/records.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';

const NONE = '-';

/** The title of the records that compare puzzles with par. */
export const PUZZLES_TITLE = formatList(CATALOG.filter(isPuzzle).map(({ title }) => title));

/** One table of the records, in words. Each row is a label and then its figures. */
export interface RecordTable {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** How the daily deals and the other games of Uno Stack compare with par. */
export type ParRecords = Readonly<Record<'daily' | 'other', ParRecord>>;

/** Solves the finished games of Uno Stack, to compare them with par. */
export function* parRecordsOf(finished: readonly SavedGame[]): Task<ParRecords> {
  const { daily, other } = puzzlesAmong(finished);
  return { daily: yield* parRecordOf(daily), other: yield* parRecordOf(other) };
}

/** The tables for the rule sets that have been played, and for the daily streak. Par is null while it is worked out. */
export function recordTables(finished: readonly SavedGame[], pars: ParRecords | null, today: string): RecordTable[] {
  const records = matchRecordsOf(finished);
  const matches = CATALOG.map((game) => ({
    title: game.title,
    headings: ['Games', 'Wins', 'Streak', 'Best', 'Helped'],
    rows: records
      .filter((record) => record.game === game)
      .map(({ opponents, games, wins, helped }) =>
        [capitalize(opponents), games, wins?.total, wins?.streak, wins?.bestStreak, helped].map(
          (cell) => `${cell ?? NONE}`,
        ),
      ),
  }));
  const puzzles = puzzlesAmong(finished);
  const puzzle = {
    title: PUZZLES_TITLE,
    headings: ['Games', 'At par', 'Over', 'Helped'],
    rows: (['daily', 'other'] as const).flatMap((kind) => {
      const games = puzzles[kind];
      const par = pars?.[kind];
      const figures =
        par === undefined ? ['…', '…'] : [`${par.atPar}`, par.overPar === null ? NONE : `+${par.overPar.toFixed(1)}`];
      return games.length === 0
        ? []
        : [[kind === 'daily' ? 'Daily' : 'Random', `${games.length}`, ...figures, `${games.filter(isHelped).length}`]];
    }),
  };
  const days = solvedDays(countedDailies(finished));
  const streak = {
    title: 'Daily streak',
    headings: ['Now', 'Best'],
    rows: [['Days', `${streakOn(today, days)}`, `${longestStreak(days)}`]],
  };
  return [...matches, puzzle, streak].filter(({ rows }) => rows.length > 0);
}

function puzzlesAmong(finished: readonly SavedGame[]): Record<keyof ParRecords, SavedGame[]> {
  const daily = new Set(countedDailies(finished).values());
  return { daily: [...daily], other: finished.filter((saved) => isPuzzle(saved.game) && !daily.has(saved)) };
}
