import { rentPerRoll } from '../../bots/monopoly/shared/landing-odds.ts';
import { cashOf, fundsOf } from '../../bots/monopoly/shared/position.ts';
import { at, range, sum } from '../../core/lists.ts';
import { formatCount } from '../../core/text.ts';
import { setOf } from '../../games/monopoly/model/holdings.ts';
import { money } from '../../games/monopoly/model/money.ts';
import { portfolioOf } from '../../games/monopoly/model/portfolio.ts';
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

/** Says what a player could spend without selling a house, as in "$820 in cash and mortgages". */
export function describeFunds(table: Table, seat: number): string {
  const funds = fundsOf(table, seat);
  return `${money(table, funds)}${funds > cashOf(table, seat) ? ' in cash and mortgages' : ''}`;
}

/** Says what the owner of a new set could build on it at once, as in "$820: 8 houses, and rents up to $600". */
export function describeProspects(table: Table, deed: BuyableSquare, seat: number): string {
  const streets = setOf(table, deed).filter((street) => street instanceof PropertySquare);
  const dearest = at(streets, streets.length - 1);
  const funds = Math.max(0, fundsOf(table, seat) - sum(streets, (one) => (one.mortgaged ? one.unmortgageCost : 0)));
  const houses = Math.min(Math.floor(funds / dearest.houseCost), streets.length * dearest.maxHouses);
  if (funds === 0) return 'no money for a house';
  if (houses === 0) return `${describeFunds(table, seat)}, too little for a house`;
  const rent = money(table, at(dearest.rents, Math.ceil(houses / streets.length)));
  const buildings = houses === streets.length * dearest.maxHouses ? 'hotels' : formatCount(houses, 'house');
  return `${describeFunds(table, seat)}: ${buildings}, and rents up to ${rent}`;
}

/** Returns the rent that a player would earn from an opponent's average roll, with all their funds spent on houses. */
export function incomeOnceBuilt(table: Table, seat: number): number {
  const { deeds, streetsInSets } = portfolioOf(table, seat);
  const loose = deeds.filter((deed) => !deed.mortgaged && !streetsInSets.some((street) => street === deed));
  const sets = [...new Set(streetsInSets.map(({ set }) => set))].map((set) =>
    streetsInSets.filter((street) => street.set === set),
  );
  return sum(loose, (deed) => rentPerRoll(table, deed)) + bestIncome(table, sets, fundsOf(table, seat));
}

/** Returns the most that some sets can earn from an average roll, over every way to divide some money among them. */
function bestIncome(table: Table, [streets, ...others]: readonly (readonly PropertySquare[])[], funds: number): number {
  if (streets === undefined) return 0;
  const { houseCost, maxHouses } = at(streets, 0);
  const built = sum(streets, ({ houses }) => houses);
  const lifting = sum(streets, (street) => (street.mortgaged ? street.unmortgageCost : 0));
  const incomes = range(streets.length * maxHouses - built + 1).flatMap((added) => {
    const cost = added === 0 ? 0 : lifting + added * houseCost;
    const income = sum([...streets.entries()], ([place, street]) => {
      const houses = Math.floor((built + added + place) / streets.length);
      return added === 0 && street.mortgaged ? 0 : rentPerRoll(table, street.with({ houses, mortgaged: false }));
    });
    return cost > Math.max(0, funds) ? [] : income + bestIncome(table, others, funds - cost);
  });
  return Math.max(...incomes);
}
