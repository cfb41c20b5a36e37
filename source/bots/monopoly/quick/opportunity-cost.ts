// Opportunity cost in quick Monopoly: what cash spent now could have earned elsewhere. Assumes a rate of return per
// remaining turn that decays exponentially as the seat's cash grows.

import { at, clamp, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cashOf, turnsLeft } from '../shared/position.ts';

/** The return on a seat's last dollar if invested elsewhere: the rate per remaining turn of any player, and a cap. */
const RETURN_RATE = 0.015;
const MAX_RETURN = 3;

/** Cash counts as plentiful above this amount per remaining turn, counting at most `MAX_TURNS` turns. */
const AMPLE_CASH_PER_TURN = 65;
const MAX_TURNS = 30;

/**
 * Returns the cost in final score of spending cash: the opportunity cost, or if only cash is scored, at least the
 * amount spent.
 */
export function scoreCostOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (AMPLE_CASH_PER_TURN * clamp(turns, 1, MAX_TURNS)));
  const elsewhere = Math.min(MAX_RETURN, RETURN_RATE * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}

/** Estimates the cash that a rival will waste in the rest of the game, from its unprofitable purchases so far. */
export function expectedWaste(table: Table, rival: number): number {
  const { rules, players, squares, round } = table;
  if (rules.score === 'worth' || rules.rounds === null) return 0;
  // The most that a deed can be worth, in rents: each landing earns one rent and also costs the payer one.
  const rentCount = (rules.rounds * players.length) / squares.length;
  const { position } = at(players, rival);
  const wasted = sum(deedsOf(table, rival), (deed) =>
    // Skip the deed that the rival is standing on, since the rival may not have had a turn to build there yet.
    deed.index === position ? 0 : Math.max(0, deed.worth - rentCount * deed.rent(table, MEAN_ROLL)),
  );
  return (wasted * turnsLeft(table, rival)) / round;
}
