import * as v from 'valibot';
import { at } from '../../../core/lists.ts';
import { StoredCount } from '../../../core/stored.ts';
import { BuyableSquare } from '../squares/buyable-square.ts';
import { StoredEffect } from './effects.ts';
import { Player } from './player.ts';
import type { Table } from './table.ts';

/** The schema of a position in the middle of a game, from which a new game can start. Squares go by their indices. */
export const StoredPosition = v.object({
  round: v.optional(StoredCount, 1),
  turn: v.optional(StoredCount, 0),
  /** Whether the player whose turn it is has yet to roll. */
  mayRoll: v.optional(v.boolean(), true),
  players: v.array(
    v.object({
      cash: StoredCount,
      square: StoredCount,
      /** A jailed player's failed attempts to roll a double. A free player has no such field. */
      jailRolls: v.optional(StoredCount),
      deeds: v.array(StoredCount),
    }),
  ),
  /** The houses on each square that has any, where 5 is a hotel. */
  houses: v.optional(v.record(v.string(), StoredCount), {}),
  mortgaged: v.optional(v.array(StoredCount), []),
  /** The decision that is open, such as an auction or a debt. */
  agenda: v.optional(v.array(StoredEffect), []),
});

/** A prepared position with all of its fields. */
export type FullPosition = v.InferOutput<typeof StoredPosition>;

/** A prepared position as it is written, in which only the players are required. */
export type PreparedPosition = Pick<FullPosition, 'players'> & Partial<FullPosition>;

/** Returns a new game's table with a prepared position set up on it. The position must have a player for each seat. */
export function withPosition(table: Table, position: FullPosition): Table {
  const { round, turn, mayRoll, agenda, houses, mortgaged } = position;
  const squares = table.squares.map((square) => {
    const { index } = square;
    const owner = position.players.findIndex(({ deeds }) => deeds.includes(index));
    return owner >= 0 && square instanceof BuyableSquare
      ? square.with({ owner, houses: houses[index], mortgaged: mortgaged.includes(index) })
      : square;
  });
  const players = table.players.map((player, seat) => {
    const { cash, square, jailRolls } = at(position.players, seat);
    const hasSpeedDie = table.rules.speedDie;
    return new Player(player, { cash, position: square, jailed: jailRolls !== undefined, jailRolls, hasSpeedDie });
  });
  return { ...table, round, turn, mayRoll, agenda, squares, players };
}
