import { describeBetter, formatPoints, type Moment, type Review } from '../bots/review.ts';
import { at } from '../core/lists.ts';
import { formatPercent } from '../core/text.ts';
import type { MatchSetup } from '../match/history.ts';
import { type GameReview, listMoments } from '../match/review.ts';
import { constantFieldsOf, describeOutcome } from '../match/snapshot.ts';

/** The approximate maximum number of rounds or turns for which a game's review lists the chances of winning. */
const ROUNDS_LISTED = 12;

/** Returns a game's review as the object that `review --json` prints. */
export function reviewAsJson({ chances, decisions, moments, luck, facts }: Review): object {
  const asJson = ({ number, round, seat, change, text, better }: Moment): object => ({
    ...{ number, round, seat, change, text },
    better: better ?? undefined,
  });
  return { chances, decisions: decisions.map(asJson), moments: moments.map(asJson), luck, facts };
}

/** Formats a game's review as lines of plain text. */
export function formatReview(setup: MatchSetup, review: GameReview): string[] {
  const names = setup.config.players.map(({ name }) => name);
  const { chances, scale, decisions, moments, luck, facts, status } = review;
  const bySeat = (figures: readonly number[], format: (figure: number) => string): string =>
    names.map((name, seat) => `${name} ${format(at(figures, seat))}`).join(', ');
  const describe = (moment: Moment): string =>
    `${moment.text} ${at(names, moment.seat)} ${formatPoints(moment.change)}. ${describeBetter(moment)}`.trim();
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length === 0 ? [] : ['', title, ...lines];
  const last = chances.length - 1;
  const every = Math.ceil(last / ROUNDS_LISTED);
  return [
    describeOutcome({ ...status, ...constantFieldsOf(setup) }),
    ...section(
      'Decisions, in points of chance',
      listMoments(review, names)
        .slice(0, decisions.length)
        .map((moment) => `${moment.heading}, ${moment.when.toLowerCase()}: ${describe(moment)}`),
    ),
    ...section(
      scale.prize === 'game' ? 'Chance to win' : 'Chance to win the hand',
      chances.flatMap((row, place) => {
        const when = place === 0 ? 'At the start' : `After ${scale.unit} ${scale.first + place - 1}`;
        return place % every === 0 || place === last ? `${when}: ${bySeat(row, formatPercent)}.` : [];
      }),
    ),
    ...section(
      `Where the ${scale.prize} turned, in points of chance`,
      moments.map((moment) => `${moment.when}: ${describe(moment)}`),
    ),
    '',
    ...(luck.length === 0 ? [] : [`Luck with the dice and cards: ${bySeat(luck, formatPoints)}.`]),
    ...facts.map(({ label, text }) => `${label}: ${text}.`),
  ];
}
