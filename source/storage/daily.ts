import { range } from '../core/lists.ts';
import { formatCount } from '../core/text.ts';
import { utcDate } from '../match/seeds.ts';
import { isFirstAttempt, type SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

const DAY_MS = 86_400_000;
const WEEK = 7;
const MAX_MARKS = 16;

/** The saved game that counts for a date's daily deal, finished or not. Null if the deal has not been played. */
export function firstAttempt(saves: Saves, date: string): { readonly id: string; readonly saved: SavedGame } | null {
  // Earlier releases did not mark a retry, so among theirs the one that was finished first counts.
  for (const status of ['finished', 'playing'] as const) {
    const found = saves.readAll(status).findLast(({ saved }) => saved.daily === date && isFirstAttempt(saved));
    if (found !== undefined) return found;
  }
  return null;
}

/** The id of the save in which today's daily deal was started and left, if there is one. */
export function unfinishedDaily(saves: Saves): string | null {
  const first = firstAttempt(saves, utcDate(Date.now()));
  return first?.saved.result === null ? first.id : null;
}

/** The daily deals that count among some finished games, which come the latest first: one for each date. */
export function countedDailies(finished: readonly SavedGame[]): Map<string, SavedGame> {
  return new Map(
    finished.flatMap((saved): [string, SavedGame][] =>
      saved.daily !== null && isFirstAttempt(saved) ? [[saved.daily, saved]] : [],
    ),
  );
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

/** A finished daily deal. */
export interface DailyResult {
  readonly title: string;
  readonly daily: string;
  readonly draws: number;
  readonly par: number;
  readonly help: string;
}

/**
 * A daily result to pass on, given the days that count: a sentence, and below it the draws beside par and the last week.
 * It shows no card, nor the order of the moves.
 */
export function shareText({ title, daily, draws, par, help }: DailyResult, days: readonly string[]): string {
  const marks = (count: number): string =>
    [
      ...range(Math.min(count, MAX_MARKS)).map((draw) => (draw < par ? '■' : '□')),
      ...(count > MAX_MARKS ? ['…'] : []),
    ].join(' ');
  const week = range(WEEK).map((day) => (days.includes(daysBefore(daily, WEEK - 1 - day)) ? '●' : '·'));
  const score = `${formatCount(draws, 'draw')}, par ${par} (${draws === par ? 'perfect' : `+${draws - par}`})`;
  return [
    `${title} ${daily}: ${score}${help === '' ? '' : `, with ${help}`}. Streak ${streakOn(daily, days)}.`,
    `Par   ${marks(par)}`,
    `Draws ${marks(draws)}`,
    `Week  ${week.join(' ')}`,
  ].join('\n');
}

function daysBefore(date: string, days: number): string {
  return utcDate(Date.parse(date) - days * DAY_MS);
}
