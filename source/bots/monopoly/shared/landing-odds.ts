// The long-run odds of each square: the stationary distribution of the Markov chain, found by power iteration.

import { at } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { cachePerGame } from '../../../games/monopoly/model/per-game.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import type { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import { movementChainOf } from './markov-chain.ts';

/** Enough for the odds to settle on the largest board, starting from an even spread. */
const ROLLS_TO_SETTLE = 80;

/**
 * For each square, the long-run share of rolls that land on it, for players who leave jail at once. A roll that a card
 * or Go to Jail carries on counts for both squares, so the shares add up to more than 1.
 */
export const landingOdds: (table: Table) => readonly number[] = cachePerGame((table) => {
  const chain = movementChainOf(table);
  let roll = chain.roll(table.squares.map(() => 1 / table.squares.length));
  for (let count = 0; count < ROLLS_TO_SETTLE; count++) roll = chain.roll(roll.positions);
  return roll.landed;
});

/** What a deed brings in for each roll of a rival, when it is not mortgaged. */
export function rentPerRoll(table: Table, deed: BuyableSquare): number {
  return at(landingOdds(table), deed.index) * deed.rent(table, MEAN_ROLL);
}

/** What a street would take for each roll of a rival with so many houses, beyond what it takes now. */
export function rentIncrease(table: Table, { index, rents, houses }: PropertySquare, goal: number): number {
  return at(landingOdds(table), index) * (at(rents, goal) - at(rents, houses));
}
