import { at, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { bankSupply, deedsOf, nextBuildingOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';

/** A bot's cash reserve is a base amount plus a fraction of the highest rent that any rival charges. */
const BASE_RESERVE = 50;
const RENT_SHARE = 0.3;

/** The number of houses per street that bots aim for first, because rent rises fastest up to that number. */
export const TARGET_HOUSES = 3;

/** Returns how much cash a seat has. */
export function cashOf({ players }: Table, seat: number): number {
  return at(players, seat).cash;
}

/** Returns the cash that a cautious player keeps in reserve for paying rent. */
export function cashReserveOf(table: Table, seat: number): number {
  let highest = 0;
  for (const square of table.squares) {
    if (square instanceof BuyableSquare && square.chargesRentTo(seat, table))
      highest = Math.max(highest, square.rent(table, meanRoll(table.rules)));
  }
  return BASE_RESERVE + RENT_SHARE * highest;
}

/** Whether a deed is a street whose owner holds the complete colour set. */
export function isInWholeSet({ squares }: Table, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.isSetComplete(squares);
}

/** Whether a deed is the only street that a seat still needs to complete a colour set. */
export function completesSet({ squares }: Table, seat: number, deed: BuyableSquare): boolean {
  return deed instanceof PropertySquare && deed.ownedInSet(squares, seat) === deed.set.length - 1;
}

/** Whether a deed would complete a colour set for any player. */
export function completesAnySet(table: Table, deed: BuyableSquare): boolean {
  return table.players.some((_player, seat) => completesSet(table, seat, deed));
}

/**
 * Returns the most that a cautious player would spend on a deed. Normally the player keeps some cash back to pay rent.
 * But if the deed is the last street that the player or a rival needs for a colour set, the player will spend all their
 * cash, and will also mortgage their deeds outside complete colour sets.
 */
export function budgetFor(table: Table, seat: number, deed: BuyableSquare): number {
  return completesAnySet(table, deed) ? fundsOf(table, seat) : cashOf(table, seat) - cashReserveOf(table, seat);
}

/** Returns a seat's deeds that are not mortgaged and not part of a complete colour set. */
export function deedsOutsideSets(table: Table, seat: number): BuyableSquare[] {
  return deedsOf(table, seat).filter((deed) => !deed.mortgaged && !isInWholeSet(table, deed));
}

/**
 * Returns how much cash a seat would have if it mortgaged all its deeds outside complete colour sets. This amount is
 * called the seat's funds.
 */
export function fundsOf(table: Table, seat: number): number {
  return cashOf(table, seat) + sum(deedsOutsideSets(table, seat), (deed) => deed.mortgageValue);
}

/** Whether a street may take the next house: its set is complete and unmortgaged, and none has fewer houses. */
export function isNextToBuildOn(table: Table, street: PropertySquare): boolean {
  return street.set.every((square) => {
    const { owner, mortgaged, houses } = deedAt(table.squares, square);
    return owner === street.owner && !mortgaged && houses >= street.houses;
  });
}

/** Returns the streets on which a seat can legally build now, and can afford to. */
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
      (!colorSets || isNextToBuildOn(table, deed)),
  );
  if (sites.length === 0 || !colorSets) return sites;
  const supply = bankSupply(table);
  return sites.filter((street) => supply[nextBuildingOf(street)] > 0);
}

/** Returns how many more turns a seat will start before the round limit, or infinity if there is no limit. */
export function turnsLeft({ rules, round, turn }: Table, seat: number): number {
  return (rules.rounds ?? Number.POSITIVE_INFINITY) - round + (seat > turn ? 1 : 0);
}
