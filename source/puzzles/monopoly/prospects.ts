import { rentPerRoll } from '../../bots/monopoly/shared/landing-odds.ts';
import { fundsOf } from '../../bots/monopoly/shared/position.ts';
import { at, sum } from '../../core/lists.ts';
import { formatCount } from '../../core/text.ts';
import { setOf } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import type { Table } from '../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';

/** Returns the highest rent on a deed's set. */
export function topRentOn(table: Table, deed: BuyableSquare): number {
  return Math.max(...setOf(table, deed).map((one) => one.rent(table, 7)));
}

/** Returns the rent that a deed's set earns on an average roll of one opponent. */
export function incomeFrom(table: Table, deed: BuyableSquare): number {
  return sum(setOf(table, deed), (one) => rentPerRoll(table, one));
}

/**
 * Says what the owner of a newly completed set could build on it at once, after mortgaging their loose deeds, as in
 * "$820 to build with: 8 houses, and rents up to $600".
 */
export function describeProspects(table: Table, deed: BuyableSquare, seat: number): string {
  const streets = setOf(table, deed).filter((street) => street instanceof PropertySquare);
  const dearest = at(streets, streets.length - 1);
  const funds = Math.max(0, fundsOf(table, seat) - sum(streets, (one) => (one.mortgaged ? one.unmortgageCost : 0)));
  const houses = Math.min(Math.floor(funds / dearest.houseCost), streets.length * dearest.maxHouses);
  if (houses === 0) return 'too little money for a single house';
  const rent = money(table, at(dearest.rents, Math.ceil(houses / streets.length)));
  const buildings = houses === streets.length * dearest.maxHouses ? 'hotels' : formatCount(houses, 'house');
  return `${money(table, funds)} to build with: ${buildings}, and rents up to ${rent}`;
}
