import { at } from '../../../core/lists.ts';
import type { BoardState } from '../squares/square.ts';

/** The seats still in the game, in order of play from one seat. */
export function seatsFrom({ players }: Pick<BoardState, 'players'>, first: number): number[] {
  return players.map((_player, step) => (first + step) % players.length).filter((seat) => !at(players, seat).bankrupt);
}

/** The other seats that are still in the game, in order of play. */
export function rivalsOf(table: Pick<BoardState, 'players'>, seat: number): number[] {
  return seatsFrom(table, seat).filter((other) => other !== seat);
}
