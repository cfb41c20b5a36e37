import type { Task } from '../bots/task.ts';
import { range } from '../core/lists.ts';
import { formatCount } from '../core/text.ts';
import { gameById } from '../games/catalog.ts';
import { describeHelpUsed } from '../match/help-used.ts';
import { type DailyRecord, drawsIn } from './daily.ts';
import type { GameEntry } from './entries.ts';
import { parOf } from './par.ts';

const WEEK = 7;
const MAX_MARKS = 16;

/**
 * Builds a day's results as text to share, or returns null if it has none: a sentence, rows of squares for the deal's
 * par and the player's draws, and a row that marks the days of the last week. It names no card, move or answer.
 */
export function* shareOf(
  record: DailyRecord,
  date: string,
  deal: GameEntry | undefined = record.deals.get(date),
): Task<string | null> {
  const puzzle = record.puzzles.get(date);
  const answer = puzzle && (puzzle.isSolved ? 'solved' : 'missed');
  const streak = `Streak ${record.streakOn(date)}.`;
  const week = `Week  ${record
    .daysUpTo(date, WEEK)
    .map(({ isDone }) => (isDone ? '●' : '·'))
    .join(' ')}`;
  if (deal === undefined) return answer === undefined ? null : `Monopoly puzzle ${date}: ${answer}. ${streak}\n${week}`;
  const draws = drawsIn(deal);
  // A daily deal is chosen to have an exact par.
  const par = (yield* parOf(deal)) ?? draws ?? 0;
  return [
    `${gameById(deal.game).title} ${date}: ${describeScore(deal, par)}. ${streak}`,
    `Par   ${marksFor(par, par)}`,
    ...(draws === null ? [] : [`Draws ${marksFor(draws, par)}`]),
    ...(answer === undefined ? [] : [`Monopoly puzzle: ${answer}`]),
    week,
  ].join('\n');
}

function describeScore(deal: GameEntry, par: number): string {
  const [draws, help] = [drawsIn(deal), describeHelpUsed(deal.marks)];
  const score =
    draws === null
      ? `gave up, par ${par}`
      : `${formatCount(draws, 'draw')}, par ${par} (${draws === par ? 'perfect' : `+${draws - par}`})`;
  return help === '' ? score : `${score}, with ${help}`;
}

function marksFor(draws: number, par: number): string {
  const marks = range(Math.min(draws, MAX_MARKS)).map((draw) => (draw < par ? '■' : '□'));
  return [...marks, ...(draws > MAX_MARKS ? ['…'] : [])].join(' ');
}
