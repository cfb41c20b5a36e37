import { at } from '../../../core/lists.ts';
import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { SetStyle } from './set-styles.ts';
import type { BoardState } from './square.ts';

/** What is printed on a street's deed. */
export interface StreetDeed extends Deed {
  /** What the board's file calls its set. */
  readonly color: string;
  readonly style: SetStyle;
  /** The rent for each number of houses from none; then for a hotel, if the rules have them. */
  readonly rents: readonly number[];
  readonly houseCost: number;
}

/** A street: its rent rises with its houses. */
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

  /** The most that can stand on it. */
  get maxHouses(): number {
    return this.rents.length - 1;
  }

  /** What the bank pays for one of its buildings. */
  get houseRefund(): number {
    return Math.floor(this.houseCost / 2);
  }

  /** The deed's worth, and its buildings at cost. */
  override get worth(): number {
    return super.worth + this.houses * this.houseCost;
  }

  /** The rent for its houses, doubled on a bare street of a whole set where sets count. */
  rent({ rules, squares }: BoardState): number {
    const doubled = rules.colorSets && this.houses === 0 && this.isSetWhole(squares);
    return at(this.rents, this.houses) * (doubled ? 2 : 1);
  }

  /** The square as saves hold it. */
  override toJSON(): object {
    return { kind: 'street', ...super.toJSON(), color: this.color, rents: this.rents, houseCost: this.houseCost };
  }

  protected withHolding(holding: Holding): PropertySquare {
    return new PropertySquare(this, holding);
  }
}
