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

/** How a trade changes one player's share of a set of deeds. Each pair holds the values before and after. */
export interface SetChange {
  /** Any one deed from the set that a trade affects, used to identify that set. */
  readonly deed: BuyableSquare;
  readonly held: readonly [number, number];
  /** The highest rent that a player charges in one set of deeds, as text, before and after a trade. */
  readonly rent: readonly [string, string];
}

/** Returns how a trade changes a player's share of each set involved. Completed sets come first, then other gains. */
export function setChangesOf(table: Table, offer: Offer, seat: number): SetChange[] {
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

/** Returns whether a trade gives a player a complete colour set. */
export function isSetCompleted({ deed, held: [was, is] }: SetChange): boolean {
  return deed instanceof PropertySquare && is === deed.set.length && is > was;
}

/** Returns whether a trade brings a player up to one street short of a complete colour set. */
export function isSetNearlyCompleted({ deed, held: [was, is] }: SetChange): boolean {
  return deed instanceof PropertySquare && is > 1 && is === deed.set.length - 1 && is > was;
}

/** Returns whether a trade takes a deed from a set in which the player held more than one. */
export function isSetBrokenUp({ held: [was, is] }: SetChange): boolean {
  return was > 1 && is < was;
}

/** Returns the interest that a player must pay immediately on the mortgaged deeds that they receive in a trade. */
export function interestOn(table: Table, { deeds }: TradeSide): number {
  return sum(deeds, (index) => {
    const { mortgaged, interest } = deedAt(table.squares, index);
    return mortgaged ? interest : 0;
  });
}

/** Returns the face value of one side of a trade: its cash, plus what its deeds add to a player's net worth. */
export function faceValueOf(table: Table, { cash, deeds }: TradeSide): number {
  return cash + sum(deeds, (index) => deedAt(table.squares, index).worth);
}
