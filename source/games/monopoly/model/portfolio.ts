// Each owner's deeds and their totals. The rules and the bots ask for these many times between two changes to the
// deeds, so the portfolios of the latest board are cached, and a change renews only those that it touches.

import { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { BoardState, Square } from '../squares/square.ts';
import { meanRoll } from './dice.ts';

/** The deeds of one owner, with the totals that follow from them. */
export class Portfolio {
  /** The owner's deeds, in board order. */
  readonly deeds: BuyableSquare[] = [];
  /** The streets of the owner's complete colour sets. */
  readonly streetsInSets: PropertySquare[] = [];
  readonly mortgaged: BuyableSquare[] = [];
  /** What the deeds add to the owner's net worth. */
  worth = 0;
  /** The cash that the owner could raise by mortgaging the deeds outside complete colour sets. */
  spareCredit = 0;
  /** The highest rent that any of the deeds charges, after an average roll. */
  highestRent = 0;

  constructor(board: BoardState, owner: number | null) {
    for (const square of board.squares)
      if (square instanceof BuyableSquare && square.owner === owner) this.add(square, board);
  }

  private add(deed: BuyableSquare, board: BoardState): void {
    const isInSet = deed instanceof PropertySquare && deed.isSetComplete(board.squares);
    this.deeds.push(deed);
    this.worth += deed.worth;
    if (isInSet) this.streetsInSets.push(deed);
    if (deed.mortgaged) this.mortgaged.push(deed);
    else {
      if (!isInSet) this.spareCredit += deed.mortgageValue;
      this.highestRent = Math.max(this.highestRent, deed.rent(board, meanRoll(board.rules)));
    }
  }
}

/** The latest board, and the portfolios that are known for it: first the bank's, and then each seat's. */
const latest: { squares: readonly Square[]; rules: BoardState['rules'] | null; portfolios: (Portfolio | undefined)[] } =
  {
    squares: [],
    rules: null,
    portfolios: [],
  };

/** Returns the portfolio of a seat, or of the bank if the seat is null. */
export function portfolioOf(board: BoardState, owner: number | null): Readonly<Portfolio> {
  if (latest.squares !== board.squares || latest.rules !== board.rules) forgetChanged(board);
  const place = placeOf(owner);
  latest.portfolios[place] ??= new Portfolio(board, owner);
  return latest.portfolios[place];
}

/** Forgets the portfolio of each owner who has lost, gained or changed a deed since the latest board. */
function forgetChanged({ squares, rules }: BoardState): void {
  if (latest.rules !== rules || latest.squares.length !== squares.length) latest.portfolios.fill(undefined);
  for (let index = 0; index < squares.length; index++) {
    const was = latest.squares[index];
    const is = squares[index];
    if (was === is) continue;
    if (was instanceof BuyableSquare) latest.portfolios[placeOf(was.owner)] = undefined;
    if (is instanceof BuyableSquare) latest.portfolios[placeOf(is.owner)] = undefined;
  }
  latest.squares = squares;
  latest.rules = rules;
}

function placeOf(owner: number | null): number {
  return (owner ?? -1) + 1;
}
