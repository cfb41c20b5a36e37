import { at } from '../../../core/lists.ts';
import { type Effect, payment } from '../model/effects.ts';
import { type BoardState, type Landing, Square } from './square.ts';

/** The fixed details of a square that can be bought: a street, a railroad or a utility. */
export interface Deed {
  readonly index: number;
  readonly name: string;
  readonly price: number;
  /** The indices of the squares in this deed's set, including itself: one colour, the railroads or the utilities. */
  readonly set: readonly number[];
}

/** The state of a deed that changes during a game, such as its owner, houses and mortgage. */
export interface Holding {
  readonly owner: number | null;
  /** The number of houses on the square, where 5 means a hotel. */
  readonly houses: number;
  readonly mortgaged: boolean;
  /** How many more of the owner's turns remain in which to lift a mortgage received in a trade free of interest. */
  readonly grace: number;
  /** The total rent that the deed has earned for its current owner. */
  readonly earned: number;
}

/** The state of a deed that no player owns. */
export const UNOWNED: Holding = { owner: null, houses: 0, mortgaged: false, grace: 0, earned: 0 };

/** A square that can be bought and then charges rent: a street, a railroad or a utility. */
export abstract class BuyableSquare extends Square implements Deed, Holding {
  readonly price: number;
  readonly set: readonly number[];
  readonly owner: number | null;
  readonly houses: number;
  readonly mortgaged: boolean;
  readonly grace: number;
  readonly earned: number;

  constructor(deed: Deed, holding: Holding) {
    super(deed.index, deed.name);
    this.price = deed.price;
    this.set = deed.set;
    this.owner = holding.owner;
    this.houses = holding.houses;
    this.mortgaged = holding.mortgaged;
    this.grace = holding.grace;
    this.earned = holding.earned;
  }

  /** Returns the rent for landing on this square with a given dice total, ignoring any mortgage. */
  abstract rent(board: BoardState, roll: number): number;

  /** Returns a copy of this square with a new owner, houses and mortgage state. */
  protected abstract withHolding(holding: Holding): BuyableSquare;

  /** The amount that the bank lends when this deed is mortgaged. */
  get mortgageValue(): number {
    return Math.floor(this.price / 2);
  }

  /** The interest on this deed's mortgage: 10% of the mortgage value, rounded up. */
  get interest(): number {
    return Math.ceil(this.mortgageValue / 10);
  }

  /** The current cost of lifting this deed's mortgage, including any interest. */
  get unmortgageCost(): number {
    return this.mortgageValue + (this.grace > 0 ? 0 : this.interest);
  }

  /** The number of buildings paid for on this square. */
  get buildings(): number {
    return this.houses;
  }

  /** The amount that this deed adds to its owner's net worth. */
  get worth(): number {
    return this.mortgaged ? this.mortgageValue : this.price;
  }

  /** Returns a copy of this square with some of its state changed, such as the owner or the houses. */
  with({
    owner = this.owner,
    houses = this.houses,
    mortgaged = this.mortgaged,
    grace = this.grace,
    earned = this.earned,
  }: Partial<Holding>): BuyableSquare {
    return this.withHolding({ owner, houses, mortgaged, grace, earned });
  }

  /** Counts the squares in this deed's set that a player owns, including mortgaged ones. */
  ownedInSet(squares: readonly Square[], seat: number | null): number {
    let count = 0;
    for (const index of this.set) if (deedAt(squares, index).owner === seat) count++;
    return count;
  }

  /** Whether this deed's owner owns every square in its set. */
  isSetComplete(squares: readonly Square[]): boolean {
    for (const index of this.set) if (deedAt(squares, index).owner !== this.owner) return false;
    return true;
  }

  /** Whether a player who lands on this square owes rent. */
  chargesRentTo(seat: number, { players, rules }: BoardState): boolean {
    if (this.owner === null || this.owner === seat || this.mortgaged) return false;
    return rules.rentInJail || !at(players, this.owner).jailed;
  }

  /** Returns the effects of landing here: an offer to buy the deed, or a rent payment to its owner. */
  override land({ seat, roll, surcharge }: Landing, board: BoardState): Effect[] {
    if (this.owner === null) return [{ kind: 'purchase', seat, square: this.index }];
    if (!this.chargesRentTo(seat, board)) return [];
    const rent = surcharge === 'tenfold' ? 10 * roll : this.rent(board, roll) * (surcharge === 'double' ? 2 : 1);
    return [payment(seat, this.owner, rent, 'rent', this.index)];
  }

  /** Serialises the square for a saved game. */
  override toJSON(): object {
    const { name, price, owner, houses, mortgaged, grace, earned } = this;
    return { name, price, holding: { owner, houses, mortgaged, grace, earned } };
  }
}

/** Returns the buyable square at an index of the board. Throws if that square cannot be bought. */
export function deedAt(squares: readonly Square[], index: number): BuyableSquare {
  const square = squares[index];
  if (!(square instanceof BuyableSquare)) throw new RangeError(`Square ${index} has no deed`);
  return square;
}

/** Returns the squares that can be bought, in board order. */
export function deedsAmong(squares: readonly Square[]): BuyableSquare[] {
  return squares.filter((square) => square instanceof BuyableSquare);
}
