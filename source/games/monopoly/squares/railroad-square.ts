import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState } from './square.ts';

/** A railroad: its rent doubles with each further railroad of its owner. */
export class RailroadSquare extends BuyableSquare {
  readonly baseRent: number;

  constructor(deed: Deed & { readonly baseRent: number }, holding: Holding) {
    super(deed, holding);
    this.baseRent = deed.baseRent;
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
    return { kind: 'railroad', ...super.toJSON(), baseRent: this.baseRent };
  }

  protected withHolding(holding: Holding): RailroadSquare {
    return new RailroadSquare(this, holding);
  }
}
