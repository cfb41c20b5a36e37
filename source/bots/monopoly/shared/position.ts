import { at, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { bankSupply, deedsOf, nextBuildingOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';

/** The cash to keep in hand: a little, and this share of the highest rent that a rival charges. */
const BASE_RESERVE = 50;
const RENT_SHARE = 0.3;

/** Rent climbs fastest up to this many houses. */
export const BEST_HOUSES = 3;

/** A seat's cash. */
export function cashOf({ players }: Table, seat: number): number {
  return at(players, seat).cash;
}

/** The cash that a careful player keeps for rent. */
export function reserveOf(table: Table, seat: number): number {
  let highest = 0;
  for (const square of table.squares) {
    if (square instanceof BuyableSquare && square.charges(seat, table))
      highest = Math.max(highest, square.rent(table, MEAN_ROLL));
  }
  return BASE_RESERVE + RENT_SHARE * highest;
}

/** Whether a deed is a street whose owner has its whole colour set. */
export function isInWholeSet({ squares }: Table, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.isSetWhole(squares);
}

/** Whether a deed is the one street that a seat lacks for a colour set. */
export function completesSet({ squares }: Table, seat: number, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.ownedInSet(squares, seat) === deed.set.length - 1;
}

/** Whether a deed would complete anyone's colour set. */
export function isKeyStreet(table: Table, deed: BuyableSquare): boolean {
  return table.players.some((_player, seat) => completesSet(table, seat, deed));
}

/** What a careful player can spend on a deed: their spare cash, or for a key street all their funds. */
export function budgetFor(table: Table, seat: number, deed: BuyableSquare): number {
  return isKeyStreet(table, deed) ? fundsOf(table, seat) : cashOf(table, seat) - reserveOf(table, seat);
}

/** The deeds that a seat can mortgage without touching a colour set. */
export function deedsOutsideSets(table: Table, seat: number): BuyableSquare[] {
  return deedsOf(table, seat).filter((deed) => !deed.mortgaged && !isInWholeSet(table, deed));
}

/** A seat's cash, and what its deeds outside its sets would raise. Mortgaging one of them leaves this the same. */
export function fundsOf(table: Table, seat: number): number {
  return cashOf(table, seat) + sum(deedsOutsideSets(table, seat), (deed) => deed.mortgageValue);
}

/** Whether a street is in a whole set, none of which is mortgaged or has fewer houses. */
export function isNextInSet(table: Table, street: PropertySquare): boolean {
  return street.set.every((square) => {
    const { owner, mortgaged, houses } = deedAt(table.squares, square);
    return owner === street.owner && !mortgaged && houses >= street.houses;
  });
}

/** The streets on which a seat may build now. */
export function buildingSites(
  table: Table,
  seat: number,
  deeds: readonly BuyableSquare[] = deedsOf(table, seat),
): PropertySquare[] {
  const cash = cashOf(table, seat);
  const { colorSets } = table.rules;
  const sites = deeds.filter(
    (deed): deed is PropertySquare =>
      deed instanceof PropertySquare &&
      deed.houses < deed.maxHouses &&
      deed.houseCost <= cash &&
      (!colorSets || isNextInSet(table, deed)),
  );
  if (sites.length === 0 || !colorSets) return sites;
  const supply = bankSupply(table);
  return sites.filter((street) => supply[nextBuildingOf(street)] > 0);
}

/** How many turns a seat has yet to begin. */
export function turnsLeft({ rules, round, turn }: Table, seat: number): number {
  return (rules.rounds ?? Number.POSITIVE_INFINITY) - round + (seat > turn ? 1 : 0);
}
