// The records in words, which the full screen and plain lines share.

import { isSolitaire } from '../../../bots/catalog.ts';
import type { Fact } from '../../../core/game/outcome.ts';
import { formatCount, formatNumber } from '../../../core/text.ts';
import { gameById } from '../../../games/catalog.ts';
import type { ParRecord } from '../../../records/par.ts';
import type { RuleSetSummary } from '../../../records/summary.ts';
import type { SoloRecord } from '../archive.ts';

/** Says which games change a rating. */
export const ABOUT_RATINGS = "Games with a hint, an undo, a bot's help or a known deal are not rated.";

/** Says how a person comes to be among a server's leaders. */
export const ABOUT_LEADERS = 'The leaders are the best five with five rated games or more.';

/** Returns a person's present rating in a rule set, or null before their first rated game. */
export function ratingIn({ history }: RuleSetSummary): number | null {
  return history.at(-1)?.rating ?? null;
}

/** Formats how many games of a rule set were won, such as "7 of 12 won". */
export function describeWins({ gameId, games, wins }: RuleSetSummary): string {
  return `${formatNumber(wins)} of ${formatNumber(games)} ${isSolitaire(gameById(gameId)) ? 'solved' : 'won'}`;
}

/** Returns the facts of a machine's daily streak, puzzles and solitaires. Those on par come once par is known. */
export function soloFacts({ streak, bestStreak, puzzles, par }: SoloRecord): Fact[] {
  return [
    { label: 'Daily streak', text: `${formatCount(streak, 'day')}, best ${bestStreak}` },
    ...(puzzles.answered === 0 ? [] : [{ label: 'Puzzles', text: `${puzzles.solved} of ${puzzles.answered} solved` }]),
    ...(par === null ? [] : [...parFacts('Daily deals', par.daily), ...parFacts('Other deals', par.other)]),
  ];
}

function parFacts(label: string, { games, atPar, overPar }: ParRecord): Fact[] {
  const text = `${atPar} of the last ${games} at par, ${(overPar / games).toFixed(1)} over on average`;
  return games === 0 ? [] : [{ label, text }];
}
