import { maxBy, sum } from '../../../core/lists.ts';
import type { Offer, TradeSide } from '../model/effects.ts';
import { setOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { afterTrade } from '../rules/what-if.ts';
import { type BuyableSquare, deedAt } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import { currentRent } from '../text/describe.ts';
import { deedsIn } from './offers.ts';

/** What a trade does to one seat's part of a set. Each pair is before and after. */
export interface SetChange {
  /** One deed of the set. */
  readonly deed: BuyableSquare;
  readonly held: readonly [number, number];
  /** The highest rent that the seat charges in it. */
  readonly rent: readonly [string, string];
}

/** The sets of which a trade gives a seat more or fewer deeds. Those that it makes whole come first, and then other gains. */
export function setChanges(table: Table, offer: Offer, seat: number): SetChange[] {
  const after = afterTrade(table, offer);
  const traded = deedsIn(offer).map((index) => deedAt(table.squares, index));
  const topRent = (state: Table, deed: BuyableSquare): string => {
    const own = setOf(state, deed).filter(({ owner, mortgaged }) => owner === seat && !mortgaged);
    const best = maxBy(own, (one) => one.rent(state, 1));
    return best === undefined ? money(table, 0) : currentRent(state, best).replace(' roll', '');
  };
  const weight = ({ deed, held: [was, is] }: SetChange): number => Number(is === deed.set.length) + Number(is > was);
  return traded
    .filter((deed) => traded.find(({ set }) => set.includes(deed.index)) === deed)
    .map(
      (deed): SetChange => ({
        deed,
        held: [deed.ownedInSet(table.squares, seat), deed.ownedInSet(after.squares, seat)],
        rent: [topRent(table, deed), topRent(after, deed)],
      }),
    )
    .sort((a, b) => weight(b) - weight(a));
}

/** Whether a change gives a seat a whole colour set. */
export function isCompleted({ deed, held: [was, is] }: SetChange): boolean {
  return deed instanceof PropertySquare && is === deed.set.length && is > was;
}

/** Whether a change leaves a seat one street short of a colour set, when it had fewer. */
export function isNearlyCompleted({ deed, held: [was, is] }: SetChange): boolean {
  return deed instanceof PropertySquare && is > 1 && is === deed.set.length - 1 && is > was;
}

/** Whether a change takes from a set of which a seat held several deeds. */
export function isBrokenUp({ held: [was, is] }: SetChange): boolean {
  return was > 1 && is < was;
}

/** The interest that a seat must pay at once on the mortgaged deeds among those that it gets. */
export function interestOn(table: Table, { deeds }: TradeSide): number {
  return sum(deeds, (index) => {
    const { mortgaged, interest } = deedAt(table.squares, index);
    return mortgaged ? interest : 0;
  });
}

/** A side's cash, and its deeds at what they add to a player's worth. */
export function faceValueOf(table: Table, { cash, deeds }: TradeSide): number {
  return cash + sum(deeds, (index) => deedAt(table.squares, index).worth);
}
