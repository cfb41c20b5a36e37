import { at, sum } from '../../../core/lists.ts';
import { HOTEL } from '../rules/rule-sets.ts';
import { type BuyableSquare, deedAt } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { BoardState } from '../squares/square.ts';

import { portfolioOf } from './portfolio.ts';

const HOUSES = 32;
const HOTELS = 12;

/** Returns the deeds that a seat owns, in board order. A null seat gives the deeds that the bank still holds. */
export function deedsOf(board: BoardState, seat: number | null): readonly BuyableSquare[] {
  return portfolioOf(board, seat).deeds;
}

/** Returns whether a seat owns every street of some colour. */
export function ownsColorSet(board: BoardState, seat: number): boolean {
  return portfolioOf(board, seat).streetsInSets.length > 0;
}

/** Returns all the deeds in the same set as a deed, including the deed itself. */
export function setOf({ squares }: BoardState, deed: BuyableSquare): BuyableSquare[] {
  return deed.set.map((index) => deedAt(squares, index));
}

/** Returns whether any street in a deed's colour set has a house or a hotel. */
export function hasBuildingsInSet({ squares }: BoardState, deed: BuyableSquare): boolean {
  return deed.set.some((index) => deedAt(squares, index).houses > 0);
}

/** Returns how many houses and hotels the bank has left, for rules that limit the supply. */
export function bankSupply(board: BoardState): { houses: number; hotels: number } {
  const supply = { houses: HOUSES, hotels: HOTELS };
  for (let seat = 0; seat < board.players.length; seat++) {
    const { houses, hotels } = portfolioOf(board, seat);
    supply.houses -= houses;
    supply.hotels -= hotels;
  }
  return supply;
}

/** Returns whether the next building on a street comes from the bank's supply of houses or of hotels. */
export function nextBuildingOf({ nextLevel }: PropertySquare): 'houses' | 'hotels' {
  return nextLevel === HOTEL ? 'hotels' : 'houses';
}

/** Returns a player's net worth: cash, deeds at their printed price (half if mortgaged) and buildings at cost. */
export function worthOf(table: BoardState, seat: number): number {
  return at(table.players, seat).cash + sum(deedsOf(table, seat), (deed) => deed.worth);
}

/** Returns a seat's score, which is its cash or its net worth, depending on the rules. */
export function scoreOf(table: BoardState, seat: number): number {
  return table.rules.score === 'worth' ? worthOf(table, seat) : at(table.players, seat).cash;
}

/** Returns every seat's score. */
export function scoresOf(table: BoardState): number[] {
  return table.players.map((_player, seat) => scoreOf(table, seat));
}

/** Returns the cash that a player would raise by selling every building and mortgaging every deed. */
export function raisableCash(table: BoardState, seat: number): number {
  return sum(
    deedsOf(table, seat),
    (deed) =>
      (deed.mortgaged ? 0 : deed.mortgageValue) +
      (deed instanceof PropertySquare ? deed.buildings * deed.houseRefund : 0),
  );
}

/** Returns the most that a player could pay: their cash, plus all they could raise by selling and mortgaging. */
export function maxPayment(table: BoardState, seat: number): number {
  return at(table.players, seat).cash + raisableCash(table, seat);
}

/** The result of selling a building back to the bank. */
export interface BuildingSale {
  /** The streets that lose buildings when a house or hotel is sold, in their state after the sale. */
  readonly streets: readonly BuyableSquare[];
  readonly refund: number;
}

/**
 * Returns the result of selling one building from a street. If the bank has too few houses to replace a hotel, the
 * whole colour set is sold down to the houses that are available.
 */
export function saleOf(table: BoardState, street: PropertySquare): BuildingSale {
  if (street.houses < HOTEL || bankSupply(table).houses >= street.housesPerHotel) {
    return { streets: [street.with({ houses: street.buildings - 1 })], refund: street.houseRefund };
  }
  const others = setOf(table, street).filter(({ index }) => index !== street.index);
  const set = [...others, street].filter((deed) => deed instanceof PropertySquare);
  const houses = bankSupply(table).houses + sum(set, (deed) => deed.houses % HOTEL);
  // The bank is short of houses, so the available houses are spread evenly over the colour set. Any left over go to the
  // first streets in the list. The street whose hotel is being sold is last, so it never gets one of those.
  const share = (place: number): number => Math.floor(houses / set.length) + (place < houses % set.length ? 1 : 0);
  return {
    streets: set.map((deed, place) => deed.with({ houses: share(place) })),
    refund: sum([...set.entries()], ([place, deed]) => (deed.buildings - share(place)) * deed.houseRefund),
  };
}

/** Returns the deeds that a player can manage: all of them, or only streets if the rules have no mortgages. */
export function manageableDeedsOf(table: BoardState, seat: number): BuyableSquare[] {
  return deedsOf(table, seat).filter((deed) => table.rules.dealing || deed instanceof PropertySquare);
}
