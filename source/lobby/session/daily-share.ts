import type { Task } from '../../bots/advisor.ts';
import { at, range } from '../../core/lists.ts';
import { formatCount } from '../../core/text.ts';
import { describeHelpUsed } from '../../match/help-used.ts';
import type { Match } from '../../match/match.ts';
import { countedDailies, daysBefore, solvedDays, streakOn } from '../../storage/saves/daily.ts';
import { drawsIn, finishedGames, parOf } from '../../storage/saves/records.ts';
import type { Saves } from '../../storage/saves/saves.ts';

const WEEK = 7;
const MAX_MARKS = 16;

/** Builds a daily puzzle's result as text to share. For a retry it reports the first attempt, if that finished. */
export function* dailyShare(match: Match, daily: string, par: number, saves: Saves | null): Task<string> {
  const { game, helpUsed } = match;
  const isSolved = match.status.winners.length > 0;
  const counted = countedDailies(saves === null ? [] : finishedGames(saves));
  const first = helpUsed.retried ? counted.get(daily) : undefined;
  const result =
    first === undefined
      ? {
          draws: isSolved ? at(game.rules.standings(match.view(null)), 0).points : null,
          par,
          help: describeHelpUsed(helpUsed),
        }
      : { draws: drawsIn(first), par: (yield* parOf(first)) ?? par, help: describeHelpUsed(first.marks) };
  // The player's streak is computed from the dates of the solved puzzles in their saved games. This game may not be
  // among those saves (if it was played on a server, say), so add its date separately if it counts as solved.
  return shareText({ title: game.title, daily, ...result }, [
    ...solvedDays(counted),
    ...(helpUsed.retried || helpUsed.botPlayed || !isSolved ? [] : [daily]),
  ]);
}

/** A player's result in a finished daily deal. */
export interface DailyResult {
  readonly title: string;
  readonly daily: string;
  /** The number of cards that the player drew to solve the puzzle, or null if the player gave up. */
  readonly draws: number | null;
  readonly par: number;
  readonly help: string;
}

/**
 * Formats a daily puzzle's result for sharing: a sentence, rows of squares for the fewest possible draws and the
 * player's draws, and a row that marks the days solved in the last week. The text reveals no cards and no moves.
 */
export function shareText({ title, daily, draws, par, help }: DailyResult, days: readonly string[]): string {
  const marks = (count: number): string =>
    [
      ...range(Math.min(count, MAX_MARKS)).map((draw) => (draw < par ? '■' : '□')),
      ...(count > MAX_MARKS ? ['…'] : []),
    ].join(' ');
  const week = range(WEEK).map((day) => (days.includes(daysBefore(daily, WEEK - 1 - day)) ? '●' : '·'));
  const score =
    draws === null
      ? `gave up, par ${par}`
      : `${formatCount(draws, 'draw')}, par ${par} (${draws === par ? 'perfect' : `+${draws - par}`})`;
  return [
    `${title} ${daily}: ${score}${help === '' ? '' : `, with ${help}`}. Streak ${streakOn(daily, days)}.`,
    `Par   ${marks(par)}`,
    ...(draws === null ? [] : [`Draws ${marks(draws)}`]),
    `Week  ${week.join(' ')}`,
  ].join('\n');
}
