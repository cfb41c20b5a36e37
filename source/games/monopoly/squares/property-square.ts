import { at } from '../../../core/lists.ts';
import { HOTEL } from '../rules/rule-sets.ts';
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
  /** How many houses a hotel replaces, if not the usual four. */
  readonly housesPerHotel?: number;
}

/** A street, whose rent rises with the number of houses on it. */
export class PropertySquare extends BuyableSquare implements StreetDeed {
  readonly color: string;
  readonly style: SetStyle;
  readonly rents: readonly number[];
  readonly houseCost: number;
  readonly housesPerHotel: number;

  constructor(deed: StreetDeed, holding: Holding) {
    super(deed, holding);
    this.color = deed.color;
    this.style = deed.style;
    this.rents = deed.rents;
    this.houseCost = deed.houseCost;
    this.housesPerHotel = deed.housesPerHotel ?? HOTEL - 1;
  }

  /** The most houses that this street can have, counting a hotel as five. */
  get maxHouses(): number {
    return this.rents.length - 1;
  }

  /** The values that `houses` takes as this street is built up, starting with 0. */
  get levels(): number[] {
    return [...this.rents.keys()].filter((houses) => houses <= this.housesPerHotel || houses === HOTEL);
  }

  /** The value of `houses` after one more building. */
  get nextLevel(): number {
    return this.houses === this.housesPerHotel ? HOTEL : this.houses + 1;
  }

  /** The number of buildings paid for on this street. A hotel counts as one more than the houses that it replaced. */
  override get buildings(): number {
    return this.houses === HOTEL ? this.housesPerHotel + 1 : this.houses;
  }

  /** The amount that the bank pays for a house or hotel sold from this street. */
  get houseRefund(): number {
    return Math.floor(this.houseCost / 2);
  }

  /** The amount that this street adds to its owner's net worth, including its buildings at cost. */
  override get worth(): number {
    return super.worth + this.buildings * this.houseCost;
  }

  /** Returns the street's rent. If the rules use colour sets, a complete set doubles the rent with no houses. */
  rent({ rules, squares }: BoardState): number {
    const doubled = rules.colorSets && this.houses === 0 && this.isSetComplete(squares);
    return at(this.rents, this.houses) * (doubled ? 2 : 1);
  }

  /** Serialises the street for a saved game. */
  override toJSON(): object {
    const { color, rents, houseCost, housesPerHotel } = this;
    const hotel = housesPerHotel < HOTEL - 1 && { housesPerHotel };
    return { kind: 'street', ...super.toJSON(), color, rents, houseCost, ...hotel };
  }

  protected withHolding(holding: Holding): PropertySquare {
    return new PropertySquare(this, holding);
  }
}
