// Opportunity cost in quick Monopoly: what cash spent now could have earned elsewhere. Assumes a rate of return per
// remaining turn that decays exponentially as the seat's cash grows.

import { at, clamp, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cashOf, turnsLeft } from '../shared/position.ts';

/** Spare cash is assumed to earn this rate of return for each turn left in the game (anyone's), up to `MAX_RETURN`. */
const RETURN_RATE = 0.015;
const MAX_RETURN = 3;

/** A bot considers its cash plentiful above this amount per turn that it has left, counting up to `MAX_TURNS` turns. */
const AMPLE_CASH_PER_TURN = 65;
const MAX_TURNS = 30;

/**
 * Returns how much spending cash lowers a player's final score: what the cash could have earned elsewhere, and at least
 * the amount spent if the rules score only cash.
 */
export function scoreCostOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (AMPLE_CASH_PER_TURN * clamp(turns, 1, MAX_TURNS)));
  const elsewhere = Math.min(MAX_RETURN, RETURN_RATE * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}

/** Estimates how much a rival will lose on unprofitable purchases in the rest of the game, from such losses so far. */
export function expectedWaste(table: Table, rival: number): number {
  const { rules, players, squares, round } = table;
  if (rules.score === 'worth' || rules.rounds === null) return 0;
  // A generous estimate of a deed's worth in multiples of its rent, which both enriches the owner and costs the payer.
  const rentCount = (rules.rounds * players.length) / squares.length;
  const { position } = at(players, rival);
  const wasted = sum(deedsOf(table, rival), (deed) =>
    // Do not count the deed that a rival stands on as a bad buy, since they may not have had a turn to build there yet.
    deed.index === position ? 0 : Math.max(0, deed.worth - rentCount * deed.rent(table, MEAN_ROLL)),
  );
  return (wasted * turnsLeft(table, rival)) / round;
}
