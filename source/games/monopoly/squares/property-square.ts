import { at } from '../../../core/lists.ts';
import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState } from './square.ts';

/** The display name and colour of a set of streets. */
export interface SetStyle {
  readonly name: string;
  /** The set's colour, in the form `#rrggbb`. */
  readonly color: string;
}

/** The fixed details of a street: its colour, rents and house cost. */
export interface StreetDeed extends Deed {
  /** The name of the street's colour set, as given in the board file. */
  readonly color: string;
  readonly style: SetStyle;
  /** The rents indexed by the number of houses, followed by the hotel rent if the rules have hotels. */
  readonly rents: readonly number[];
  readonly houseCost: number;
}

/** A street, whose rent rises with the number of houses on it. */
export class PropertySquare extends BuyableSquare implements StreetDeed {
  readonly color: string;
  readonly style: SetStyle;
  readonly rents: readonly number[];
  readonly houseCost: number;

  constructor(deed: StreetDeed, holding: Holding) {
    super(deed, holding);
    this.color = deed.color;
    this.style = deed.style;
    this.rents = deed.rents;
    this.houseCost = deed.houseCost;
  }

  /** The most houses that this street can have, counting a hotel as five. */
  get maxHouses(): number {
    return this.rents.length - 1;
  }

  /** The amount that the bank pays for a house or hotel sold from this street. */
  get houseRefund(): number {
    return Math.floor(this.houseCost / 2);
  }

  /** The amount that this street adds to its owner's net worth, including its buildings at cost. */
  override get worth(): number {
    return super.worth + this.houses * this.houseCost;
  }

  /** Returns the street's rent. If the rules use colour sets, a complete set doubles the rent with no houses. */
  rent({ rules, squares }: BoardState): number {
    const doubled = rules.colorSets && this.houses === 0 && this.isSetComplete(squares);
    return at(this.rents, this.houses) * (doubled ? 2 : 1);
  }

  /** Serialises the street for a saved game. */
  override toJSON(): object {
    return { kind: 'street', ...super.toJSON(), color: this.color, rents: this.rents, houseCost: this.houseCost };
  }

  protected withHolding(holding: Holding): PropertySquare {
    return new PropertySquare(this, holding);
  }
}
