import type { Fact } from '../../../../core/game/outcome.ts';
import { at, maxBy } from '../../../../core/lists.ts';
import { formatCount } from '../../../../core/text.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';

/** Returns who caught and bluffed how often, and the largest penalty. `bluffers` has the seat of each bluff. */
export function factsOf(events: readonly UnoEvent[], bluffers: readonly number[], names: readonly string[]): Fact[] {
  const tally = (seats: readonly number[]): string =>
    names
      .map((name, seat) => ({ name, count: seats.filter((one) => one === seat).length }))
      .flatMap(({ name, count }) => (count === 0 ? [] : `${name} ${count}`))
      .join(', ') || 'none';
  const exposed = events.filter((event) => event.type === 'challenged' && event.bluff).length;
  const penalty = maxBy(
    events.filter((event) => event.type === 'penalised'),
    ({ count }) => count,
  );
  return [
    { label: 'Catches', text: tally(events.flatMap((event) => (event.type === 'caught' ? event.seat : []))) },
    { label: 'Bluffs', text: `${tally(bluffers)}${exposed === 0 ? '' : ` (${exposed} found out)`}` },
    {
      label: 'Largest penalty',
      text: penalty === undefined ? 'none' : `${at(names, penalty.seat)}, ${formatCount(penalty.count, 'card')}`,
    },
  ];
}
