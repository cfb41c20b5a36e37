import { utcDate } from '../../match/seeds.ts';
import { drawsIn } from './records.ts';
import { isFirstAttempt, isStarted, type SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

const DAY_MS = 86_400_000;

/** Returns the id of the save that holds an unfinished first attempt at a date's daily deal, if there is one. */
export function unfinishedDaily(saves: Saves, date: string): string | undefined {
  return saves.readAll('playing').findLast(({ saved }) => saved.daily === date && isFirstAttempt(saved))?.id;
}

/**
 * Returns whether the player has already started the same puzzle in a saved game other than `ownId`. Two puzzles are
 * the same if they have the same random seed. Two daily puzzles are also the same if they have the same date, because
 * an earlier release may have used a different seed for that date.
 */
export function isKnownDeal(
  saves: Saves,
  { game, seed, daily }: Pick<SavedGame, 'game' | 'seed' | 'daily'>,
  ownId?: string,
): boolean {
  return [...saves.readAll('finished'), ...saves.readAll('playing')].some(
    ({ id, saved }) =>
      id !== ownId &&
      saved.game === game &&
      isStarted(saved) &&
      (saved.seed === seed || (daily !== null && saved.daily === daily)),
  );
}

/**
 * Returns the first attempt at each date's daily puzzle, given finished games with the latest first. Earlier releases
 * did not flag repeat attempts, so if several games on a date look like first attempts, the earliest to finish counts.
 */
export function countedDailies(finished: readonly SavedGame[]): Map<string, SavedGame> {
  return new Map(
    finished.flatMap((saved): [string, SavedGame][] =>
      saved.daily !== null && isFirstAttempt(saved) ? [[saved.daily, saved]] : [],
    ),
  );
}

/** Returns the dates on which the player's first attempt solved the daily deal, without a bot making any move. */
export function solvedDays(counted: ReadonlyMap<string, SavedGame>): string[] {
  return [...counted].flatMap(([date, saved]) => (drawsIn(saved) === null || saved.marks.botPlayed ? [] : date));
}

/** Returns the current streak: how many consecutive daily deals were solved, ending on a date or the day before. */
export function streakOn(date: string, days: readonly string[]): number {
  const done = new Set(days);
  const first = Number(!done.has(date));
  let streak = 0;
  while (done.has(daysBefore(date, first + streak))) streak++;
  return streak;
}

/** Returns the longest run of consecutive days on which the daily deal was solved. */
export function longestStreak(days: readonly string[]): number {
  const streaks = new Map<string, number>();
  for (const day of days.toSorted()) streaks.set(day, (streaks.get(daysBefore(day, 1)) ?? 0) + 1);
  return Math.max(0, ...streaks.values());
}

/** Returns the `YYYY-MM-DD` date that is a number of days before another date. */
export function daysBefore(date: string, days: number): string {
  return utcDate(Date.parse(date) - days * DAY_MS);
}
