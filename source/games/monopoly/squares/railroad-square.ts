import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState, Square } from './square.ts';

/** A railroad: its rent doubles with each further railroad of its owner. */
export class RailroadSquare extends BuyableSquare {
  readonly baseRent: number;
  /** Whether its board speaks of stations. */
  readonly isStation: boolean;

  constructor(deed: Deed & { readonly baseRent: number; readonly isStation: boolean }, holding: Holding) {
    super(deed, holding);
    this.baseRent = deed.baseRent;
    this.isStation = deed.isStation;
  }

  /** The rent when its owner has this many railroads. */
  rentWith(railroads: number): number {
    return this.baseRent * 2 ** (railroads - 1);
  }

  /** The rent for as many railroads as its owner has. */
  rent({ squares }: BoardState): number {
    return this.rentWith(this.ownedInSet(squares, this.owner));
  }

  /** The square as saves hold it. */
  override toJSON(): object {
    return { kind: 'railroad', ...super.toJSON(), baseRent: this.baseRent, ...(this.isStation && { isStation: true }) };
  }

  protected withHolding(holding: Holding): RailroadSquare {
    return new RailroadSquare(this, holding);
  }
}

/** What a board calls its railroads. */
export function railroadWord(squares: readonly Square[]): string {
  return squares.some((square) => square instanceof RailroadSquare && square.isStation) ? 'station' : 'railroad';
}
