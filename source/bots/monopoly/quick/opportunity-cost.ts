// Opportunity cost: what cash spent now could have earned elsewhere. The model is a rate of return for each turn left,
// which falls off exponentially as the seat's cash grows.

import { at, clamp, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cashOf, turnsLeft } from '../shared/position.ts';

/** What a seat's last dollar would earn elsewhere, for each turn that anyone has left, and at most. */
const RETURN_RATE = 0.015;
const MAX_RETURN = 3;

/** The cash that starts to count as plenty, for each turn that a seat has left, up to a limit. */
const AMPLE_CASH_PER_TURN = 65;
const MAX_TURNS = 30;

/** What spending costs in score: the cash itself where only cash counts, and what it could have earned elsewhere. */
export function scoreCostOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (AMPLE_CASH_PER_TURN * clamp(turns, 1, MAX_TURNS)));
  const elsewhere = Math.min(MAX_RETURN, RETURN_RATE * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}

/** What a rival is likely to throw away from now on, going by its deeds that could not repay over a whole game. */
export function expectedWaste(table: Table, rival: number): number {
  const { rules, players, squares, round } = table;
  if (rules.score === 'worth' || rules.rounds === null) return 0;
  // How many rents a deed is worth at best: each visit brings one in, and also sets its payer back.
  const rentCount = (rules.rounds * players.length) / squares.length;
  const { position } = at(players, rival);
  const wasted = sum(deedsOf(table, rival), (deed) =>
    // The deed underfoot may be waiting for its houses.
    deed.index === position ? 0 : Math.max(0, deed.worth - rentCount * deed.rent(table, MEAN_ROLL)),
  );
  return (wasted * turnsLeft(table, rival)) / round;
}
