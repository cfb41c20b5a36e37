import type { Fact } from '../../../../core/game/outcome.ts';
import { at, maxBy, sum } from '../../../../core/lists.ts';
import { formatCount, formatTimes } from '../../../../core/text.ts';
import { isDrawCard } from '../../../../games/uno/classic/model/card-effects.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';

/** Returns facts about a finished game of Uno, such as who drew the most cards, the most interesting first. */
export function unoResultFacts({ log, view: { table } }: MatchSnapshot<UnoView>): Fact[] {
  const events = log.flat();
  const name = (seat: number): string => at(table.names, seat);
  /** Returns a fact about the player with the highest count, unless nobody has any. */
  const leader = (
    label: string,
    counted: readonly { seat: number; count?: number }[],
    describe: (count: number) => string,
  ): Fact[] => {
    const countOf = (seat: number): number => sum(counted, (event) => (event.seat === seat ? (event.count ?? 1) : 0));
    const seat = maxBy([...table.names.keys()], countOf) ?? 0;
    return countOf(seat) === 0 ? [] : [{ label, text: `${name(seat)} ${describe(countOf(seat))}` }];
  };
  const best = table.sheet.length > 1 ? maxBy(table.sheet, ({ points }) => points) : undefined;
  const plays = events.filter((event) => event.type === 'played');
  const penalties = events.filter((event) => event.type === 'penalised');
  const draws = [...events.filter((event) => event.type === 'drew'), ...penalties];
  const bluffs = events.flatMap((event) => (event.type === 'challenged' && event.bluff ? { seat: event.other } : []));
  const ofType = (type: 'caught' | 'miscaught' | 'skipped'): { seat: number }[] =>
    events.flatMap((event) => (event.type === type ? event : []));
  const hit = maxBy(penalties, ({ count }) => count);
  const hands = table.sheet.length > 1 ? ` in ${table.sheet.length} hands` : '';
  return [
    ...(best
      ? [
          {
            label: 'Best hand',
            text: `${name(best.winner)} scored ${best.points} in hand ${table.sheet.indexOf(best) + 1}`,
          },
        ]
      : []),
    ...(hit && hit.count > 4
      ? [{ label: 'Hardest hit', text: `${name(hit.seat)} took ${hit.count} cards at once` }]
      : []),
    ...leader(
      'Most flips',
      plays.filter(({ card }) => card.value === 'flip'),
      (count) => `turned the table ${formatTimes(count)}`,
    ),
    ...leader('Sharpest eye', ofType('caught'), (count) => `caught ${formatCount(count, 'missed call')}`),
    ...leader(
      'Meanest',
      plays.filter(({ card }) => isDrawCard(card)),
      (count) => `played ${formatCount(count, 'draw card')}`,
    ),
    ...leader('Most drawn', draws, (count) => `took ${formatCount(count, 'card')}`),
    ...leader('Most skipped', ofType('skipped'), (count) => `missed ${formatCount(count, 'turn')}`),
    ...leader('Bluffer', bluffs, (count) => `was found out ${formatTimes(count)}`),
    ...leader('False catches', ofType('miscaught'), (count) => `made ${count}`),
    { label: 'Cards played', text: `${plays.length}${hands}` },
  ];
}
