import type { Task } from '../bots/advisor.ts';
import { at } from '../core/lists.ts';
import type { Match } from '../match/match.ts';
import { countedDailies, shareText } from '../storage/daily.ts';
import { describeHelpUsed, drawsIn, finishedGames, parOf } from '../storage/records.ts';
import type { Saves } from '../storage/saves.ts';

/** The text to pass on for a finished daily deal of some par. A retry gives that of the first attempt, if it was finished. */
export function* dailyShare(match: Match, daily: string, par: number, saves: Saves): Task<string> {
  const { game, helpUsed } = match;
  const counted = countedDailies(finishedGames(saves));
  const first = helpUsed.retried ? counted.get(daily) : undefined;
  const result =
    first === undefined
      ? { draws: at(game.standings(match.view(null)), 0).points, par, help: describeHelpUsed(helpUsed) }
      : { draws: drawsIn(first), par: (yield* parOf(first)) ?? par, help: describeHelpUsed(first.marks) };
  // A game in JSON lines may not be saved, and then is not among the finished ones.
  return shareText({ title: game.title, daily, ...result }, [...counted.keys(), ...(helpUsed.retried ? [] : [daily])]);
}
