import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState, Square } from './square.ts';

/** The fixed details of a railroad, including its rents. */
interface RailroadDeed extends Deed {
  readonly baseRent: number;
  /** The rents for owning two, three or more railroads, on a board where each one does not just double the rent. */
  readonly laterRents?: readonly number[];
  /** Whether the board calls its railroads "stations". */
  readonly isStation: boolean;
}

/** A railroad, whose rent rises with the number of railroads that its owner has. */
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

  /** Returns the rent for owning this many railroads. Past the rents that the board lists, each railroad doubles it. */
  rentWith(railroads: number): number {
    let rent = this.baseRent;
    for (let count = 2; count <= railroads; count++) rent = this.laterRents?.[count - 2] ?? 2 * rent;
    return rent;
  }

  /** Returns the rent for the number of railroads that the owner has. */
  rent({ squares }: BoardState): number {
    return this.rentWith(this.ownedInSet(squares, this.owner));
  }

  /** Serialises the railroad for a saved game. */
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

/** Returns the word that a board uses for its railroads: "railroad" or "station". */
export function railroadWord(squares: readonly Square[]): string {
  return squares.some((square) => square instanceof RailroadSquare && square.isStation) ? 'station' : 'railroad';
}
