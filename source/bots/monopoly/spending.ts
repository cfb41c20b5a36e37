import { clamp } from '../../core/lists.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { cashOf, turnsLeft } from './holdings.ts';

/** What a seat's last dollar would earn elsewhere, for each turn that anyone has left, and at most. */
const RETURN = 0.015;
const MOST_RETURN = 3;

/** The cash that starts to count as plenty, for each turn that a seat has left, up to a limit. */
const PLENTY = 65;
const MOST_TURNS = 30;

/** What spending costs in score: the cash itself where only cash counts, and what it could have earned elsewhere. */
export function costOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (PLENTY * clamp(turns, 1, MOST_TURNS)));
  const elsewhere = Math.min(MOST_RETURN, RETURN * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}
