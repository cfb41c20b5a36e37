import { type Effect, payment } from '../model/effects.ts';
import { type Landing, Square } from './square.ts';

/** A square that charges a fixed tax. */
export class TaxSquare extends Square {
  constructor(
    index: number,
    name: string,
    readonly amount: number,
  ) {
    super(index, name);
  }

  /** Returns the effect of landing here: the player pays the tax to the bank. */
  override land({ seat }: Landing): Effect[] {
    return [payment(seat, null, this.amount, 'tax', this.index)];
  }

  /** Serialises the tax square for a saved game. */
  override toJSON(): object {
    return { kind: 'tax', name: this.name, amount: this.amount };
  }
}
