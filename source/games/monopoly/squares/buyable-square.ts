import { at } from '../../../core/lists.ts';
import { type Effect, payment } from '../model/effects.ts';
import { type BoardState, type Landing, Square } from './square.ts';

/** What is printed on every deed. */
export interface Deed {
  readonly index: number;
  readonly name: string;
  readonly price: number;
  /** The numbers of the squares of its set, its own included: a colour, the railroads or the utilities. */
  readonly set: readonly number[];
}

/** What changes about a deed during a game. */
export interface Holding {
  readonly owner: number | null;
  /** Five stands for a hotel. */
  readonly houses: number;
  readonly mortgaged: boolean;
  /** For how many more ends of its owner's turn the mortgage can be lifted without interest. */
  readonly grace: number;
  /** The rent that it has brought its present owner. */
  readonly earned: number;
}

/** A deed that the bank holds. */
export const UNOWNED: Holding = { owner: null, houses: 0, mortgaged: false, grace: 0, earned: 0 };

/** A square with a deed: it can be bought, and then charges rent. */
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

  /** What its owner charges for a roll of this total, if it is not mortgaged. */
  abstract rent(board: BoardState, roll: number): number;

  /** The same deed under another holding. */
  protected abstract withHolding(holding: Holding): BuyableSquare;

  /** What the bank lends on it. */
  get mortgageValue(): number {
    return Math.floor(this.price / 2);
  }

  /** Ten per cent of the mortgage, rounded up. */
  get interest(): number {
    return Math.ceil(this.mortgageValue / 10);
  }

  /** What lifting its mortgage costs now. */
  get unmortgageCost(): number {
    return this.mortgageValue + (this.grace > 0 ? 0 : this.interest);
  }

  /** What it adds to its owner's worth. */
  get worth(): number {
    return this.mortgaged ? this.mortgageValue : this.price;
  }

  /** The square with some of its holding changed. */
  with({
    owner = this.owner,
    houses = this.houses,
    mortgaged = this.mortgaged,
    grace = this.grace,
    earned = this.earned,
  }: Partial<Holding>): BuyableSquare {
    return this.withHolding({ owner, houses, mortgaged, grace, earned });
  }

  /** How many squares of its set a seat owns, mortgaged or not. */
  ownedInSet(squares: readonly Square[], seat: number | null): number {
    let count = 0;
    for (const index of this.set) if (deedAt(squares, index).owner === seat) count++;
    return count;
  }

  /** Whether its owner has all of its set. */
  isSetWhole(squares: readonly Square[]): boolean {
    for (const index of this.set) if (deedAt(squares, index).owner !== this.owner) return false;
    return true;
  }

  /** Whether a seat that lands here owes rent. */
  charges(seat: number, { players, rules }: BoardState): boolean {
    if (this.owner === null || this.owner === seat || this.mortgaged) return false;
    return rules.rentInJail || !at(players, this.owner).jailed;
  }

  /** The visitor is offered the deed, or pays its owner. */
  override land({ seat, roll, surcharge }: Landing, board: BoardState): Effect[] {
    if (this.owner === null) return [{ kind: 'purchase', seat, square: this.index }];
    if (!this.charges(seat, board)) return [];
    const rent = surcharge === 'tenfold' ? 10 * roll : this.rent(board, roll) * (surcharge === 'double' ? 2 : 1);
    return [payment(seat, this.owner, rent, 'rent', this.index)];
  }

  /** The square as saves hold it. */
  override toJSON(): object {
    const { name, price, owner, houses, mortgaged, grace, earned } = this;
    return { name, price, holding: { owner, houses, mortgaged, grace, earned } };
  }
}

/** The square at an index that the caller knows to have a deed. */
export function deedAt(squares: readonly Square[], index: number): BuyableSquare {
  const square = squares[index];
  if (!(square instanceof BuyableSquare)) throw new RangeError(`Square ${index} has no deed`);
  return square;
}
