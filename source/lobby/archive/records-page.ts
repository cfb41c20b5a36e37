import type { Task } from '../../bots/advisor.ts';
import { isPuzzle } from '../../bots/catalog.ts';
import { countedDailies, longestStreak, solvedDays, streakOn } from '../../storage/saves/daily.ts';
import { isHelped, matchRecordsOf, parRecordOf } from '../../storage/saves/records.ts';
import type { SavedGame } from '../../storage/saves/save-format.ts';
import type { PuzzleTotals, RecordsPage } from '../protocol/archive.ts';

/**
 * Returns the data for the statistics screen. `page` is ready at once, but does not compare the player's puzzle scores
 * with the best possible scores, which are slow to find. `withPar` is a background task that produces the full data.
 */
export function recordsPageOf(
  finished: readonly SavedGame[],
  today: string,
): { readonly page: RecordsPage; readonly withPar: Task<RecordsPage> } {
  const counted = countedDailies(finished);
  const days = solvedDays(counted);
  const daily = [...counted.values()];
  const other = finished.filter((saved) => isPuzzle(saved.game) && counted.get(saved.daily ?? '') !== saved);
  const page: RecordsPage = {
    page: 'records',
    matches: matchRecordsOf(finished),
    puzzles: { daily: totalsOf(daily, null), other: totalsOf(other, null) },
    dailyStreak: { current: streakOn(today, days), best: longestStreak(days) },
  };
  function* addPar(): Task<RecordsPage> {
    const [dailyPar, otherPar] = [yield* parRecordOf(daily), yield* parRecordOf(other)];
    return { ...page, puzzles: { daily: totalsOf(daily, dailyPar), other: totalsOf(other, otherPar) } };
  }
  return { page, withPar: addPar() };
}

function totalsOf(games: readonly SavedGame[], par: PuzzleTotals['par']): PuzzleTotals {
  return { games: games.length, helped: games.filter(isHelped).length, par };
}
