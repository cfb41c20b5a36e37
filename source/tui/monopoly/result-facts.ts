import type { Fact } from '../../core/game/outcome.ts';
import { at, maxBy, sum } from '../../core/lists.ts';
import { formatCount, formatTimes } from '../../core/text.ts';
import type { MonopolyEvent, Paid } from '../../games/monopoly/model/events.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { MonopolyView } from '../../games/monopoly/model/table.ts';
import { partyName } from '../../games/monopoly/text/narration.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';

/** Returns notable facts about a finished Monopoly game, such as the largest rent, with the most interesting first. */
export function resultFacts({ log, view: { table } }: MatchSnapshot<MonopolyView>): Fact[] {
  const events: readonly MonopolyEvent[] = log.flat();
  const rents = events.filter((event): event is Paid => event.type === 'paid' && event.reason === 'rent');
  const earned = (square: number): number => sum(rents, (rent) => (rent.square === square ? rent.amount : 0));
  const paidBy = (seat: number): number => sum(rents, ({ from, amount }) => (from === seat ? amount : 0));
  const stays = (seat: number): number =>
    sum(events, (event) => Number(event.type === 'jailed' && event.seat === seat));
  const visits = (square: number): number =>
    sum(events, (event) => Number(event.type === 'moved' && event.square === square));

  const seats = [...table.players.keys()];
  const best = maxBy(table.squares, ({ index }) => earned(index)) ?? at(table.squares, 0);
  const busiest = maxBy(table.squares, ({ index }) => visits(index)) ?? best;
  const largest = maxBy(rents, ({ amount }) => amount);
  const tenant = maxBy(seats, paidBy) ?? 0;
  const inmate = maxBy(seats, stays) ?? 0;
  const name = (seat: number | null): string => partyName(table, seat);
  return [
    ...(largest === undefined
      ? []
      : [
          { label: 'Best deed', text: `${money(table, earned(best.index))} from ${best.name}` },
          {
            label: 'Largest rent',
            text: `${name(largest.from)} paid ${name(largest.to)} ${money(table, largest.amount)}`,
          },
          { label: 'Best tenant', text: `${name(tenant)} paid ${money(table, paidBy(tenant))} in all` },
        ]),
    ...(stays(inmate) > 1
      ? [{ label: 'Jailbird', text: `${name(inmate)} went in ${formatTimes(stays(inmate))}` }]
      : []),
    ...(visits(busiest.index) > 1
      ? [{ label: 'Busiest', text: `${busiest.name}, ${formatCount(visits(busiest.index), 'visit')}` }]
      : []),
  ];
}
