import type { Rules } from '../rules/rules.ts';
import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState } from './square.ts';

/** A utility: its rent is a multiple of the roll. */
export class UtilitySquare extends BuyableSquare {
  readonly multiplier: number;

  constructor(deed: Deed & { readonly multiplier: number }, holding: Holding) {
    super(deed, holding);
    this.multiplier = deed.multiplier;
  }

  /** What the roll is multiplied by when its owner has this many utilities. */
  multiplierWith(utilities: number, rules: Rules): number {
    if (!rules.utilitiesByCount) return this.multiplier;
    return utilities > 1 ? 10 : 4;
  }

  /** The roll times the multiplier. */
  rent({ rules, squares }: BoardState, roll: number): number {
    return roll * this.multiplierWith(this.ownedInSet(squares, this.owner), rules);
  }

  /** The square as saves hold it. */
  override toJSON(): object {
    return { kind: 'utility', ...super.toJSON(), multiplier: this.multiplier };
  }

  protected withHolding(holding: Holding): UtilitySquare {
    return new UtilitySquare(this, holding);
  }
}
