import { at, sum } from '../../../core/lists.ts';
import { checkAction } from '../../../games/monopoly/checks.ts';
import { deedsOf } from '../../../games/monopoly/holdings.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Table } from '../../../games/monopoly/table.ts';

/** A seat's cash. */
export function cashOf({ players }: Table, seat: number): number {
  return at(players, seat).cash;
}

/** Whether a deed is a street whose owner has its whole colour set. */
export function isInWholeSet({ squares }: Table, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.ownedInSet(squares, deed.owner) === deed.set.length;
}

/** Whether a deed is the one street that a seat lacks for a colour set. */
export function completesSet({ squares }: Table, seat: number, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.ownedInSet(squares, seat) === deed.set.length - 1;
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
export function buildingSites(table: Table, seat: number): PropertySquare[] {
  return deedsOf(table, seat).filter(
    (deed): deed is PropertySquare =>
      deed instanceof PropertySquare &&
      // The full check words each refusal, so the many streets that plainly fail are sifted out before it.
      deed.houses < deed.maxHouses &&
      deed.houseCost <= cashOf(table, seat) &&
      (!table.rules.colorSets || isNextInSet(table, deed)) &&
      checkAction(table, seat, { type: 'build', square: deed.index }).ok,
  );
}

/** How many turns a seat has yet to begin. */
export function turnsLeft({ rules, round, turn }: Table, seat: number): number {
  return (rules.rounds ?? Number.POSITIVE_INFINITY) - round + (seat > turn ? 1 : 0);
}
