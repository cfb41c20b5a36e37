import { formatPoints, type Review } from '../bots/review.ts';
import { at } from '../core/lists.ts';
import { formatPercent } from '../core/text.ts';
import type { MatchSetup } from '../match/history.ts';
import type { GameReview } from '../match/review.ts';
import { constantFieldsOf, describeOutcome } from '../match/snapshot.ts';

/** The approximate maximum number of rounds for which a game's review lists the chances of winning. */
const ROUNDS_LISTED = 12;

/** Returns a game's review as the object that `review --json` prints. */
export function reviewAsJson({ chances, moments, luck }: Review): object {
  return {
    chances,
    moments: moments.map(({ number, round, seat, change, text, better }) => ({
      number,
      round,
      seat,
      change,
      text,
      better: better ?? undefined,
    })),
    luck,
  };
}

/** Formats a game's review as lines of plain text. */
export function formatReview(setup: MatchSetup, review: GameReview): string[] {
  const { players } = setup.config;
  const { chances, moments, luck, status } = review;
  const bySeat = (figures: readonly number[], format: (figure: number) => string): string =>
    players.map(({ name }, seat) => `${name} ${format(at(figures, seat))}`).join(', ');
  const last = chances.length - 1;
  const every = Math.ceil(last / ROUNDS_LISTED);
  return [
    describeOutcome({ ...status, ...constantFieldsOf(setup) }),
    '',
    'Chance to win',
    ...chances.flatMap((row, round) =>
      round % every === 0 || round === last
        ? `${round === 0 ? 'At the start' : `After round ${round}`}: ${bySeat(row, formatPercent)}.`
        : [],
    ),
    '',
    'Where the game turned, in points of chance',
    ...moments.map(({ round, text, seat, change, better }) => {
      const advice = better === null ? '' : ` Better: ${better}.`;
      return `Round ${round}: ${text} ${at(players, seat).name} ${formatPoints(change)}.${advice}`;
    }),
    '',
    `Luck with the dice and cards: ${bySeat(luck, formatPoints)}.`,
  ];
}
