import { utcDate } from '../../match/seeds.ts';
import { drawsIn } from './records.ts';
import { isFirstAttempt, isStarted, type SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

const DAY_MS = 86_400_000;

/** The id of the save in which the first attempt at a date's deal was left unfinished, if there is one. */
export function unfinishedDaily(saves: Saves, date: string): string | undefined {
  return saves.readAll('playing').findLast(({ saved }) => saved.daily === date && isFirstAttempt(saved))?.id;
}

/**
 * Whether a puzzle's deal has been played in any save but its own: by its seed, or as an earlier release's deal for the
 * same date.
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
 * The daily deals that count among some finished games, which come the latest first: one for each date. Earlier
 * releases did not mark a retry, so among theirs it is the one that was finished first.
 */
export function countedDailies(finished: readonly SavedGame[]): Map<string, SavedGame> {
  return new Map(
    finished.flatMap((saved): [string, SavedGame][] =>
      saved.daily !== null && isFirstAttempt(saved) ? [[saved.daily, saved]] : [],
    ),
  );
}

/** The dates whose deal was solved with no move by a bot, among the daily deals that count. */
export function solvedDays(counted: ReadonlyMap<string, SavedGame>): string[] {
  return [...counted].flatMap(([date, saved]) => (drawsIn(saved) === null || saved.marks.botPlayed ? [] : date));
}

/** For how many days in a row the daily deal was finished, up to a date or the day before it. */
export function streakOn(date: string, days: readonly string[]): number {
  const done = new Set(days);
  const first = Number(!done.has(date));
  let streak = 0;
  while (done.has(daysBefore(date, first + streak))) streak++;
  return streak;
}

/** The most days in a row on which the daily deal was finished. */
export function longestStreak(days: readonly string[]): number {
  const streaks = new Map<string, number>();
  for (const day of days.toSorted()) streaks.set(day, (streaks.get(daysBefore(day, 1)) ?? 0) + 1);
  return Math.max(0, ...streaks.values());
}

/** The date that lies some days before another. */
export function daysBefore(date: string, days: number): string {
  return utcDate(Date.parse(date) - days * DAY_MS);
}
