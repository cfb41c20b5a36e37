// Estimates the opportunity cost of a purchase in quick Monopoly, a short game with a fixed number of rounds. Cash that
// a player spends now cannot buy other deeds or houses later. That loss is assumed to be larger when more turns remain,
// and to shrink exponentially the more cash the player has.

import { at, clamp, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cashOf, turnsLeft } from '../shared/position.ts';

/** Spare cash is assumed to earn this rate of return for each turn left in the game (anyone's), up to `MAX_RETURN`. */
const RETURN_RATE = 0.015;
const MAX_RETURN = 3;

/**
 * A bot assumes that it can usefully spend about this much cash in each turn that it has left. A bot with more cash
 * than that loses little by spending some now. At most `MAX_TURNS` turns are counted.
 */
const AMPLE_CASH_PER_TURN = 65;
const MAX_TURNS = 30;

/**
 * Returns how much a purchase lowers a player's final score, leaving aside the rent that the purchase earns. If the
 * game is scored by net worth, the player loses only what the cash could have earned in other purchases. If the game is
 * scored by cash, the player loses either those earnings or the amount spent, whichever is greater.
 */
export function scoreCostOf(table: Table, seat: number, outlay: number): number {
  const turns = turnsLeft(table, seat);
  const left = Math.max(0, cashOf(table, seat) - outlay / 2);
  const scarcity = Math.exp(-left / (AMPLE_CASH_PER_TURN * clamp(turns, 1, MAX_TURNS)));
  const elsewhere = Math.min(MAX_RETURN, RETURN_RATE * turns * table.players.length) * scarcity;
  return outlay * (table.rules.score === 'cash' ? Math.max(1, elsewhere) : elsewhere);
}

/**
 * Estimates how much an opponent will lose on unprofitable purchases in the rest of the game, from such losses so far.
 */
export function expectedWaste(table: Table, opponent: number): number {
  const { rules, players, squares, round } = table;
  if (rules.score === 'worth' || rules.rounds === null) return 0;
  // A deed is assumed to be worth this many times its rent: roughly the number of times that opponents land on it in a
  // whole game, scaled up because each rent helps the owner twice. The owner gains the money, and an opponent loses the
  // money.
  const rentCount = (rules.rounds * players.length) / squares.length;
  const { position } = at(players, opponent);
  const wasted = sum(deedsOf(table, opponent), (deed) =>
    // An opponent may have only just bought the deed that they are standing on, and cannot add houses until their next
    // turn. The deed's rent may therefore still rise, so do not count the opponent's purchase as wasted money.
    deed.index === position ? 0 : Math.max(0, deed.worth - rentCount * deed.rent(table, meanRoll(table.rules))),
  );
  return (wasted * turnsLeft(table, opponent)) / round;
}
