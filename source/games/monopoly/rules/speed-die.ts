import { at, wrapAround } from '../../../core/lists.ts';
import type { EffectOf } from '../model/effects.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import type { BoardState } from '../squares/square.ts';

/** Returns the move that takes a piece forwards to a square. The square that it stands on is a whole lap away. */
export function moveTo({ players, squares }: BoardState, seat: number, destination: number): EffectOf<'move'> {
  const steps = wrapAround(destination - at(players, seat).position - 1, squares.length) + 1;
  return { kind: 'move', seat, steps, surcharge: null };
}

/**
 * Returns where an Advance takes a seat from a square: the next deed that the bank holds, or else the next other square
 * that would charge the seat rent. A forecast sets `isSold`, to assume that any deed at `from` has just been sold.
 */
export function advanceTarget(
  table: BoardState,
  seat: number,
  from: number,
  isSold: boolean = false,
): BuyableSquare | undefined {
  const { squares } = table;
  let charging: BuyableSquare | undefined;
  for (let steps = 1; steps <= squares.length; steps++) {
    const square = squares[(from + steps) % squares.length];
    if (!(square instanceof BuyableSquare)) continue;
    if (square.owner === null && !(isSold && square.index === from)) return square;
    if (charging === undefined && square.index !== from && square.chargesRentTo(seat, table)) charging = square;
  }
  return charging;
}
