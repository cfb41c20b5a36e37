import { at } from '../../../core/lists.ts';
import { bankSupply, deedsOf, nextBuildingOf } from '../../../games/monopoly/model/holdings.ts';
import { portfolioOf } from '../../../games/monopoly/model/portfolio.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';

/** A bot's cash reserve is a base amount plus a fraction of the highest rent that any opponent charges. */
const BASE_RESERVE = 50;
const RENT_SHARE = 0.2;

/** The number of houses per street that bots aim for first, because rent rises fastest up to that number. */
export const TARGET_HOUSES = 3;

/** Returns how much cash a seat has. */
export function cashOf({ players }: Table, seat: number): number {
  return at(players, seat).cash;
}

/** Returns the cash that a cautious player keeps in reserve for paying rent. */
export function cashReserveOf(table: Table, seat: number): number {
  let highest = 0;
  for (const opponent of opponentsOf(table, seat)) {
    if (table.rules.rentInJail || !at(table.players, opponent).jailed)
      highest = Math.max(highest, portfolioOf(table, opponent).highestRent(table));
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
 * But if the deed is the last street that the player or an opponent needs for a colour set, the player will spend all
 * their cash, and will also mortgage their deeds outside complete colour sets.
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
  return cashOf(table, seat) + portfolioOf(table, seat).spareCredit;
}

/** Whether a street may take the next house: its set is complete and unmortgaged, and none has fewer houses. */
export function isNextToBuildOn(table: Table, street: PropertySquare): boolean {
  for (const square of street.set) {
    const { owner, mortgaged, houses } = deedAt(table.squares, square);
    if (owner !== street.owner || mortgaged || houses < street.houses) return false;
  }
  return true;
}

/** Returns the streets on which a seat could legally build now, if it had `budget` in cash. */
export function buildingSites(table: Table, seat: number, budget: number = cashOf(table, seat)): PropertySquare[] {
  const { colorSets } = table.rules;
  const { deeds, streetsInSets } = portfolioOf(table, seat);
  const sites = (colorSets ? streetsInSets : deeds.filter((deed) => deed instanceof PropertySquare)).filter(
    (street) =>
      street.houses < street.maxHouses && street.houseCost <= budget && (!colorSets || isNextToBuildOn(table, street)),
  );
  if (sites.length === 0 || !colorSets) return sites;
  const supply = bankSupply(table);
  return sites.filter((street) => supply[nextBuildingOf(street)] > 0);
}

/** Returns how many more turns a seat will start before the round limit, or infinity if there is no limit. */
export function turnsLeft({ rules, round, turn }: Table, seat: number): number {
  return (rules.rounds ?? Number.POSITIVE_INFINITY) - round + (seat > turn ? 1 : 0);
}
