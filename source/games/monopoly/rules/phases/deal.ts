import { at } from '../../../../core/lists.ts';
import { deedsOf } from '../../model/holdings.ts';
import type { BuyableSquare } from '../../squares/buyable-square.ts';
import type { Banker } from '../banker.ts';
import { SHORT_GAME } from '../rule-sets.ts';

/** Deals the free deeds with which some house rules start a game. Everyone gets equally many, even on a small board. */
export function dealDeeds(banker: Banker): void {
  const { players, rules } = banker.table;
  const due = rules.shortGame ? SHORT_GAME.dealtDeeds : rules.dealtDeeds;
  if (due === 0) return;
  const deeds = banker.random.shuffle(deedsOf(banker.table, null));
  const count = players.length * Math.min(due, Math.floor(deeds.length / players.length));
  const dealt = rules.shortGame ? pickBySet(deeds, count, players.length) : deeds.slice(0, count);
  // Large sets tend to come first in a pile that is grouped by set, so no seat may always be dealt to first.
  const seats = rules.shortGame ? banker.random.shuffle([...players.keys()]) : [...players.keys()];
  for (const [place, deed] of dealt.entries()) {
    const seat = at(seats, place % seats.length);
    banker.setDeed(deed.with({ owner: seat }));
    banker.events.push({ type: 'dealt', seat, square: deed.index });
  }
}

/**
 * Picks `count` shuffled deeds, with no more of a set than there are players if the board allows that. They are grouped
 * by set, so dealing them round the table gives each deed of a set to a different player.
 */
function pickBySet(deeds: readonly BuyableSquare[], count: number, players: number): BuyableSquare[] {
  const lapOf = (deed: BuyableSquare): number =>
    Math.floor(deeds.filter(({ index }) => deed.set.includes(index)).indexOf(deed) / players);
  const picked = deeds.toSorted((a, b) => lapOf(a) - lapOf(b)).slice(0, count);
  const placeOfSet = ({ set }: BuyableSquare): number => picked.findIndex(({ index }) => set.includes(index));
  return picked.toSorted((a, b) => placeOfSet(a) - placeOfSet(b));
}
