import { at, sum } from '../../../core/lists.ts';
import { HOTEL } from '../rules/rules.ts';
import { BuyableSquare, deedAt } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { BoardState } from '../squares/square.ts';

const HOUSES = 32;
const HOTELS = 12;

/** The deeds that a seat owns, in board order. The bank's are those of null. */
export function deedsOf({ squares }: BoardState, seat: number | null): BuyableSquare[] {
  const deeds: BuyableSquare[] = [];
  for (const square of squares) if (square instanceof BuyableSquare && square.owner === seat) deeds.push(square);
  return deeds;
}

/** The deeds of a square's set, its own included. */
export function setOf({ squares }: BoardState, deed: BuyableSquare): BuyableSquare[] {
  return deed.set.map((index) => deedAt(squares, index));
}

/** Whether any street of a deed's set has a building. */
export function isBuiltUp({ squares }: BoardState, deed: BuyableSquare): boolean {
  return deed.set.some((index) => deedAt(squares, index).houses > 0);
}

/** The buildings that the bank still has, where its supply is limited. */
export function bankSupply({ squares }: BoardState): { houses: number; hotels: number } {
  const supply = { houses: HOUSES, hotels: HOTELS };
  for (const square of squares) {
    if (!(square instanceof PropertySquare)) continue;
    if (square.houses === HOTEL) supply.hotels--;
    else supply.houses -= square.houses;
  }
  return supply;
}

/** What a street takes from the bank's supply when it is next built on. */
export function nextBuildingOf({ houses }: BuyableSquare): 'houses' | 'hotels' {
  return houses === HOTEL - 1 ? 'hotels' : 'houses';
}

/** Cash, plus deeds at their printed price (half if mortgaged), plus buildings at cost. */
export function worthOf(table: BoardState, seat: number): number {
  return at(table.players, seat).cash + sum(deedsOf(table, seat), (deed) => deed.worth);
}

/** The figure that a seat is ranked by. */
export function scoreOf(table: BoardState, seat: number): number {
  return at(scoresOf(table), seat);
}

/** Every seat's score, from one pass over the board. */
export function scoresOf({ players, squares, rules }: BoardState): number[] {
  const scores = players.map(({ cash }) => cash);
  for (const square of rules.score === 'worth' ? squares : []) {
    if (square instanceof BuyableSquare && square.owner !== null)
      scores[square.owner] = at(scores, square.owner) + square.worth;
  }
  return scores;
}

/** What a seat would get for selling every building and mortgaging every deed. */
export function raisableCash(table: BoardState, seat: number): number {
  return sum(
    deedsOf(table, seat),
    (deed) =>
      (deed.mortgaged ? 0 : deed.mortgageValue) + (deed instanceof PropertySquare ? deed.houses * deed.houseRefund : 0),
  );
}

/** The most that a seat could pay: its cash, and all that it could raise. */
export function maxPayment(table: BoardState, seat: number): number {
  return at(table.players, seat).cash + raisableCash(table, seat);
}

/** What selling a building does. */
export interface Sale {
  /** The streets that lose buildings, as they are afterwards. */
  readonly streets: readonly BuyableSquare[];
  readonly refund: number;
}

/** The sale of one building from a street. If the bank lacks the houses to break a hotel, the whole set goes down. */
export function saleOf(table: BoardState, street: PropertySquare): Sale {
  if (street.houses < HOTEL || bankSupply(table).houses >= HOTEL - 1) {
    return { streets: [street.with({ houses: street.houses - 1 })], refund: street.houseRefund };
  }
  const others = setOf(table, street).filter((deed) => deed instanceof PropertySquare && deed.index !== street.index);
  const set = [...others, street].filter((deed) => deed instanceof PropertySquare);
  const houses = bankSupply(table).houses + sum(set, (deed) => deed.houses % HOTEL);
  // Houses that do not divide evenly go to the other streets, which come first.
  const share = (place: number): number => Math.floor(houses / set.length) + (place < houses % set.length ? 1 : 0);
  return {
    streets: set.map((deed, place) => deed.with({ houses: share(place) })),
    refund: sum([...set.entries()], ([place, deed]) => (deed.houses - share(place)) * deed.houseRefund),
  };
}

/** The deeds of a seat that it can do something with. Without dealing, those are only the streets, to build on. */
export function portfolioOf(table: BoardState, seat: number): BuyableSquare[] {
  return deedsOf(table, seat).filter((deed) => table.rules.dealing || deed instanceof PropertySquare);
}
