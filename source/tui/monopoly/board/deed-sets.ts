import { at } from '../../../core/lists.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';

/** Groups deeds by their set: the colour sets in board order, and then the railroads and the utilities. */
export function groupBySet(deeds: readonly BuyableSquare[]): BuyableSquare[][] {
  return deeds
    .filter((deed) => deeds.find(({ set }) => set.includes(deed.index)) === deed)
    .sort(
      (a, b) =>
        Number(b instanceof PropertySquare) - Number(a instanceof PropertySquare) || at(a.set, 0) - at(b.set, 0),
    )
    .map(({ set }) => deeds.filter(({ index }) => set.includes(index)));
}
