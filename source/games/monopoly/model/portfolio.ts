// Each owner's deeds and their totals. The rules and the bots ask for these many times between two changes to the
// deeds, so the portfolios of the latest board are cached, and a change renews only those that it touches.

import { HOTEL } from '../rules/rule-sets.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import { PropertySquare } from '../squares/property-square.ts';
import type { BoardState } from '../squares/square.ts';
import { meanRoll } from './dice.ts';

/** The deeds of one owner, with the totals that follow from them. */
export class Portfolio {
  readonly mortgaged: BuyableSquare[] = [];
  /** The streets of the owner's complete colour sets. */
  readonly streetsInSets: PropertySquare[] = [];
  /** The cash that the owner could raise by mortgaging the deeds outside complete colour sets. */
  readonly spareCredit: number = 0;
  readonly houses: number = 0;
  readonly hotels: number = 0;
  private knownRent: number | null = null;

  private constructor(
    /** The owner's deeds, in board order. */
    readonly deeds: readonly BuyableSquare[],
    /** Whether each deed is a street of a complete colour set. */
    private readonly areInSets: readonly boolean[],
  ) {
    let place = 0;
    for (const deed of deeds) {
      if (deed.mortgaged) this.mortgaged.push(deed);
      if (areInSets[place++] && deed instanceof PropertySquare) this.streetsInSets.push(deed);
      else if (!deed.mortgaged) this.spareCredit += deed.mortgageValue;
      if (deed.houses === HOTEL) this.hotels++;
      else this.houses += deed.houses;
    }
  }

  /** Collects the portfolio of a seat, or of the bank if the seat is null. */
  static of({ squares }: BoardState, owner: number | null): Portfolio {
    const deeds: BuyableSquare[] = [];
    for (const square of squares) if (square instanceof BuyableSquare && square.owner === owner) deeds.push(square);
    return new Portfolio(
      deeds,
      deeds.map((deed) => deed instanceof PropertySquare && deed.isSetComplete(squares)),
    );
  }

  /** Returns the portfolio after a change to one of its deeds that leaves the owner the same, such as a new house. */
  with(changed: BuyableSquare): Portfolio {
    return new Portfolio(
      this.deeds.map((deed) => (deed.index === changed.index ? changed : deed)),
      this.areInSets,
    );
  }

  /** Returns the highest rent that any of the deeds charges on their board, after an average roll. */
  highestRent(board: BoardState): number {
    this.knownRent ??= this.deeds.reduce(
      (highest, deed) => (deed.mortgaged ? highest : Math.max(highest, deed.rent(board, meanRoll(board.rules)))),
      0,
    );
    return this.knownRent;
  }
}

/** The board that was last asked about. */
let latest: Pick<BoardState, 'rules' | 'squares'> | undefined;

/** The portfolios that are known for the latest board: first the bank's, and then each seat's. */
const portfolios: (Portfolio | undefined)[] = [];

/** Returns the portfolio of a seat, or of the bank if the seat is null. */
export function portfolioOf(board: BoardState, owner: number | null): Portfolio {
  if (latest?.squares !== board.squares || latest.rules !== board.rules) switchBoard(board);
  const place = placeOf(owner);
  portfolios[place] ??= Portfolio.of(board, owner);
  return portfolios[place];
}

/** Makes a board the latest, and renews or forgets the portfolio of each owner whose deeds differ on it. */
function switchBoard({ squares, rules }: BoardState): void {
  const old = latest?.rules === rules && latest.squares.length === squares.length ? latest.squares : null;
  latest = { squares, rules };
  if (old === null) {
    portfolios.fill(undefined);
    return;
  }
  for (let index = 0; index < squares.length; index++) {
    const was = old[index];
    const is = squares[index];
    if (was === is) continue;
    // Two boards can share their rules. A deed's list of its set is one object only within a board.
    const isSameDeed = was instanceof BuyableSquare && is instanceof BuyableSquare && was.set === is.set;
    if (!isSameDeed) portfolios.fill(undefined);
    else if (was.owner === is.owner) portfolios[placeOf(is.owner)] = portfolios[placeOf(is.owner)]?.with(is);
    else for (const { owner } of [was, is]) portfolios[placeOf(owner)] = undefined;
  }
}

function placeOf(owner: number | null): number {
  return (owner ?? -1) + 1;
}
