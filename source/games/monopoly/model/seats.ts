import { at } from '../../../core/lists.ts';
import type { BoardState } from '../squares/square.ts';

/** Returns the seats that are still in the game, in turn order starting from the given seat. */
export function seatsFrom({ players }: Pick<BoardState, 'players'>, first: number): number[] {
  const seats: number[] = [];
  for (let step = 0; step < players.length; step++) {
    const seat = (first + step) % players.length;
    if (!at(players, seat).bankrupt) seats.push(seat);
  }
  return seats;
}

/** Returns a seat's opponents that are still in the game, in turn order. */
export function opponentsOf(table: Pick<BoardState, 'players'>, seat: number): number[] {
  return seatsFrom(table, seat).filter((other) => other !== seat);
}
