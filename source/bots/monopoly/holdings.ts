import { at, sum } from '../../core/lists.ts';
import { refusal } from '../../games/monopoly/checks.ts';
import { deedsOf } from '../../games/monopoly/estate.ts';
import type { BuyableSquare } from '../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../games/monopoly/squares/property-square.ts';
import { seatsFrom, type Table } from '../../games/monopoly/table.ts';

/** A seat's cash. */
export function cashOf({ players }: Table, seat: number): number {
  return at(players, seat).cash;
}

/** The other seats that are still in the game. */
export function rivalsOf(table: Table, seat: number): number[] {
  return seatsFrom(table, seat).filter((other) => other !== seat);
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
export function spareDeeds(table: Table, seat: number): BuyableSquare[] {
  return deedsOf(table, seat).filter((deed) => !deed.mortgaged && !isInWholeSet(table, deed));
}

/** A seat's cash, and what its spare deeds would raise. Mortgaging one of them leaves this the same. */
export function fundsOf(table: Table, seat: number): number {
  return cashOf(table, seat) + sum(spareDeeds(table, seat), (deed) => deed.mortgageValue);
}

/** The streets on which a seat may build now. */
export function buildingSites(table: Table, seat: number, deeds: readonly BuyableSquare[]): PropertySquare[] {
  return deeds.filter(
    (deed): deed is PropertySquare =>
      deed instanceof PropertySquare &&
      deed.houses < deed.mostHouses &&
      // The full check words its refusal, which is too slow for the many streets that fail on these two counts.
      deed.houseCost <= cashOf(table, seat) &&
      (!table.rules.colorSets || isInWholeSet(table, deed)) &&
      refusal(table, seat, { type: 'build', square: deed.index }) === null,
  );
}

/** How many turns a seat has yet to begin. */
export function turnsLeft({ rules, round, turn }: Table, seat: number): number {
  return (rules.rounds ?? Number.POSITIVE_INFINITY) - round + (seat > turn ? 1 : 0);
}
