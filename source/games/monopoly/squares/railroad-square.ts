import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState, Square } from './square.ts';

/** What is printed on a railroad's deed. */
interface RailroadDeed extends Deed {
  readonly baseRent: number;
  /** The rents with two railroads, with three and so on, on a board where they do not simply double. */
  readonly laterRents?: readonly number[];
  /** Whether its board speaks of stations. */
  readonly isStation: boolean;
}

/** A railroad: its rent rises with each further railroad of its owner. */
export class RailroadSquare extends BuyableSquare implements RailroadDeed {
  readonly baseRent: number;
  readonly laterRents?: readonly number[];
  readonly isStation: boolean;

  constructor(deed: RailroadDeed, holding: Holding) {
    super(deed, holding);
    this.baseRent = deed.baseRent;
    this.laterRents = deed.laterRents;
    this.isStation = deed.isStation;
  }

  /** The rent when its owner has this many railroads. Beyond the rents that its board gives, each doubles it. */
  rentWith(railroads: number): number {
    const { baseRent, laterRents = [] } = this;
    const listed = Math.min(railroads, laterRents.length + 1);
    return (laterRents[listed - 2] ?? baseRent) * 2 ** (railroads - listed);
  }

  /** The rent for as many railroads as its owner has. */
  rent({ squares }: BoardState): number {
    return this.rentWith(this.ownedInSet(squares, this.owner));
  }

  /** The square as saves hold it. */
  override toJSON(): object {
    const { baseRent, laterRents, isStation } = this;
    return {
      kind: 'railroad',
      ...super.toJSON(),
      baseRent,
      ...(laterRents && { laterRents }),
      ...(isStation && { isStation }),
    };
  }

  protected withHolding(holding: Holding): RailroadSquare {
    return new RailroadSquare(this, holding);
  }
}

/** What a board calls its railroads. */
export function railroadWord(squares: readonly Square[]): string {
  return squares.some((square) => square instanceof RailroadSquare && square.isStation) ? 'station' : 'railroad';
}
