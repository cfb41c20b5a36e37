import { at, maxBy } from '../core/lists.ts';
import { formatCount, formatList } from '../core/text.ts';
import { type AnyGame, CATALOG } from '../games/catalog.ts';
import type { HelpUsed } from '../match/match.ts';
import type { ParResult } from '../match/par.ts';
import { utcDate } from '../match/seeds.ts';
import type { SavedGame } from './save-format.ts';
import type { Saves } from './saves.ts';

const DAY_MS = 86_400_000;

/** What people have achieved under one rule set. */
export interface RuleSetRecord {
  readonly game: AnyGame;
  readonly games: number;
  /** The games that a person won. */
  readonly wins: number;
  /** The games in which undo or a hint was used. */
  readonly helped: number;
  /** A person's best score, in words. */
  readonly best: string | null;
}

/** Every finished game that can be read, the latest first. */
export function finishedGames(saves: Saves): SavedGame[] {
  return saves.ids('finished').flatMap((id) => {
    const { saved } = saves.listing('finished', id);
    return saved.ok ? [saved.value] : [];
  });
}

/** The help that a game used, such as `undo and hints`, or an empty string. */
export function describeHelpUsed({ undone, hinted }: HelpUsed): string {
  return formatList([...(undone ? ['undo'] : []), ...(hinted ? ['hints'] : [])]);
}

/** The record of each rule set. They are worked out from the finished games, so they cannot disagree with them. */
export function recordsOf(finished: readonly SavedGame[]): RuleSetRecord[] {
  return CATALOG.map((game) => {
    const played = finished.filter((saved) => saved.game === game && saved.players.some(({ bot }) => bot === null));
    const isPerson = (saved: SavedGame, seat: number): boolean => saved.players[seat]?.bot === null;
    const scores = played.flatMap((saved) =>
      (saved.result?.standings ?? [])
        .filter(({ seat }) => isPerson(saved, seat))
        .map((score) => ({ saved, score, help: describeHelpUsed(saved.marks) })),
    );
    // Between equal scores, the one without help stands.
    const top = maxBy(
      scores,
      ({ score, help }) => (game.lowScoreWins ? -score.points : score.points) - (help === '' ? 0 : 0.5),
    );
    return {
      game,
      games: played.length,
      wins: played.filter((saved) => saved.result?.winners.some((seat) => isPerson(saved, seat))).length,
      helped: played.filter(({ marks }) => marks.undone || marks.hinted).length,
      best:
        top === undefined
          ? null
          : `${top.score.text}, ${at(top.saved.players, top.score.seat).name}${top.help === '' ? '' : `, with ${top.help}`}`,
    };
  });
}

/** For how many days in a row the daily deal was finished, up to a date or the day before it. */
export function streakOn(date: string, finished: readonly Pick<SavedGame, 'daily'>[]): number {
  const days = new Set(finished.map(({ daily }) => daily));
  const last = Date.parse(date) - (days.has(date) ? 0 : DAY_MS);
  let streak = 0;
  while (days.has(utcDate(last - streak * DAY_MS))) streak++;
  return streak;
}

/** A finished daily deal. */
export interface DailyResult {
  readonly title: string;
  readonly daily: string;
  readonly draws: number;
  readonly helpUsed: HelpUsed;
}

/** A daily result to pass on. It names no card. */
export function shareText(
  { title, daily, draws, helpUsed }: DailyResult,
  { atLeast, atMost }: ParResult,
  saves: Saves,
): string {
  const over = draws - atMost;
  const par = atLeast === atMost ? `par ${atMost} (${over === 0 ? 'perfect' : `+${over}`})` : `par at least ${atLeast}`;
  const help = describeHelpUsed(helpUsed);
  const streak = streakOn(daily, [{ daily }, ...finishedGames(saves)]);
  return `${title} ${daily}: ${formatCount(draws, 'draw')}, ${par}${help === '' ? '' : `, with ${help}`}. Streak ${streak}.`;
}
