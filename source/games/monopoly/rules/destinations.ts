import { at } from '../../../core/lists.ts';
import type { Effect, EffectOf } from '../model/effects.ts';
import type { Table } from '../model/table.ts';
import type { Square } from '../squares/square.ts';
import { moveTo } from './speed-die.ts';
import { afterLanding } from './what-if.ts';

/** A square that a player may choose after the Bus or three of a kind, and what going there would do. */
export interface Destination {
  readonly square: Square;
  readonly steps: number;
  /** What GO pays on the way. */
  readonly salary: number;
  /** What happens on the square, such as a payment, a purchase or a card. Undefined if nothing does. */
  readonly effect: Effect | undefined;
  /** The certain change in the player's cash, which counts neither a purchase nor a card. */
  readonly change: number;
}

/** Returns the squares that a player may choose from, nearest first, with what each would cost or gain. */
export function destinationsOf(table: Table, { seat, squares }: EffectOf<'destination'>): Destination[] {
  return squares.map((index) => {
    const move = moveTo(table, seat, index);
    const { players, agenda } = afterLanding(table, move);
    const salary = at(players, seat).cash - at(table.players, seat).cash;
    const effect = agenda.find((one) => one.kind !== 'pay' || one.amount > 0);
    const paid = effect?.kind === 'pay' ? effect.amount * (effect.from === seat ? -1 : 1) : 0;
    return { square: at(table.squares, index), steps: move.steps, salary, effect, change: salary + paid };
  });
}
