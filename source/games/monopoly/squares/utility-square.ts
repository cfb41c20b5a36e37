import type { Rules } from '../rules/rule-sets.ts';
import { BuyableSquare, type Deed, type Holding } from './buyable-square.ts';
import type { BoardState } from './square.ts';

/** A utility, whose rent is a multiple of the dice total. */
export class UtilitySquare extends BuyableSquare {
  readonly multiplier: number;

  constructor(deed: Deed & { readonly multiplier: number }, holding: Holding) {
    super(deed, holding);
    this.multiplier = deed.multiplier;
  }

  /** Returns the factor by which the dice total is multiplied when the owner has this many utilities. */
  multiplierWith(utilities: number, rules: Rules): number {
    if (!rules.utilitiesByCount) return this.multiplier;
    return utilities > 1 ? 10 : 4;
  }

  /** Returns the utility's rent: the dice total times the multiplier. */
  rent({ rules, squares }: BoardState, roll: number): number {
    return roll * this.multiplierWith(this.ownedInSet(squares, this.owner), rules);
  }

  /** Serialises the utility for a saved game. */
  override toJSON(): object {
    return { kind: 'utility', ...super.toJSON(), multiplier: this.multiplier };
  }

  protected withHolding(holding: Holding): UtilitySquare {
    return new UtilitySquare(this, holding);
  }
}
