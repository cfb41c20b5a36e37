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

/** The text to pass on for a finished daily deal of some par. A retry gives that of the first attempt, if it was finished. */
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
  // A game on a server, or one that could not be saved, is not among the finished ones.
  return shareText({ title: game.title, daily, ...result }, [
    ...solvedDays(counted),
    ...(helpUsed.retried || helpUsed.botPlayed || !isSolved ? [] : [daily]),
  ]);
}

/** A finished daily deal. */
export interface DailyResult {
  readonly title: string;
  readonly daily: string;
  /** Null if the player gave up. */
  readonly draws: number | null;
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
