// The long-run probability of landing on each Monopoly square: the stationary distribution of the Markov chain of a
// piece's movement, found by power iteration.

import { at } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../../games/monopoly/model/table.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { deedsAmong } from '../../../games/monopoly/squares/buyable-square.ts';
import type { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { RollResult } from './markov-chain.ts';
import { movementChainOf } from './markov-chain.ts';

/** Enough iterations for the landing probabilities to converge on the largest board, from a uniform start. */
const ROLLS_TO_SETTLE = 80;

/** One roll in the long run, in which the speed die's choices are random and an Advance stops at the very next deed. */
export const steadyRoll: (table: Table) => RollResult = cachePerGame((table) => {
  const chain = movementChainOf(table, table.rules.speedDie);
  const deeds = deedsAmong(table.squares);
  const targets = table.squares.map((square) => (deeds.find(({ index }) => index > square.index) ?? deeds[0])?.index);
  const steering = { costs: table.squares.map(() => 0), targets };
  let roll = chain.roll(
    table.squares.map(() => 1 / table.squares.length),
    steering,
  );
  for (let count = 0; count < ROLLS_TO_SETTLE; count++) roll = chain.roll(roll.positions, steering);
  return roll;
});

/**
 * Returns, for each square, the long-run fraction of rolls that land there, whoever owns what, assuming that players
 * leave jail at once. When a card, Go to Jail or an Advance moves the piece on, both squares count, so the fractions
 * add up to more than 1.
 */
export function landingOdds(table: Table): readonly number[] {
  return steadyRoll(table).landed;
}

/** Returns the expected rent that a deed earns per roll of one opponent, assuming that it is not mortgaged. */
export function rentPerRoll(table: Table, deed: BuyableSquare): number {
  return at(landingOdds(table), deed.index) * deed.rent(table, meanRoll(table.rules));
}

/** Returns how much a street's expected rent per roll of one opponent would rise if the street had `goal` houses. */
export function rentIncrease(table: Table, { index, rents, houses }: PropertySquare, goal: number): number {
  return at(landingOdds(table), index) * (at(rents, goal) - at(rents, houses));
}
