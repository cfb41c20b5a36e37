// The evaluator's inputs: for each seat, figures between -1 and 1 that mean the same on any board. They assume that
// every seat will build all that it can pay for, so cash counts for the houses that it would buy.

import { at, clamp } from '../../../core/lists.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { turnsLeft } from '../shared/position.ts';
import type { Assets } from './assets.ts';
import { affordable, type BoardModel } from './board-model.ts';

/** The units of money that a seat can expect to have for building within a few laps. */
const COMING_INCOME = 3;

/** Doubles make a turn this many rolls, on average. */
const ROLLS_PER_TURN = 1.19;

/** How far salary, cards and taxes spread a seat's worth in one roll, in units. */
const ROLL_SPREAD = 0.3;

/** A seat that trails by this many standard deviations has no hope left. */
const HOPELESS_GAP = 8;

/** How one seat stands, with its cash. */
interface Standing {
  readonly seat: number;
  readonly assets: Assets;
  readonly cash: number;
  /** Its cash, and what it could raise without touching a whole set. */
  readonly funds: number;
  readonly worth: number;
  /** The part of its next salary that it has walked for. Counting this keeps a chance from jumping at GO. */
  readonly salary: number;
  /** Its rent once its funds and half of that are spent on building, or its debts are paid by selling. */
  readonly rent: number;
  readonly squaredRent: number;
  /** Its rent once it has also built with the income to come. */
  readonly laterRent: number;
}

/** The features of each of some seats, which must be all that are in the game. `cash` and `assets` go by seat. */
export function featuresOf(
  table: Table,
  board: BoardModel,
  seats: readonly number[],
  assets: readonly Assets[],
  cash: readonly number[],
): number[][] {
  const { unit } = board;
  const standings = seats.map((seat) => standingOf(table, seat, at(assets, seat), cash[seat] ?? 0, unit));
  const rivals = seats.length - 1;
  const all = { deeds: 0, worth: 0, rent: 0, squaredRent: 0, laterRent: 0 };
  for (const one of standings) {
    all.deeds += one.assets.deeds;
    all.worth += Math.max(0, one.worth);
    all.rent += one.rent;
    all.squaredRent += one.squaredRent;
    all.laterRent += one.laterRent;
  }
  const gaps = gapsAtLimit(table, board, standings, all);
  const unsold = 1 - all.deeds / Math.max(1, board.deeds);

  return standings.map((own, place) => {
    const { seat, assets: deeds, funds } = own;
    const rentDue = all.rent - own.rent;
    const squaredRentDue = Math.max(0, all.squaredRent - own.squaredRent);
    const laterRentDue = all.laterRent - own.laterRent;
    const raisable = funds + deeds.setCredit + deeds.refunds;
    return [
      // Money.
      squash(own.cash + own.salary, 3 * unit),
      squash(funds + own.salary, 5 * unit),
      squash(raisable, 8 * unit),
      squash(own.worth + own.salary, 15 * unit),
      squash(Math.max(0, own.worth), (all.worth - Math.max(0, own.worth)) / rivals + 1),
      // Rent: now, and as the sets are built up.
      squash(deeds.rent, 0.15 * unit),
      squash(own.rent, 0.2 * unit),
      squash(own.laterRent, 0.25 * unit),
      squash(deeds.rent + deeds.plannedRent, 0.5 * unit),
      squash(deeds.spareRent, 0.05 * unit),
      squash(own.laterRent, laterRentDue / rivals + 0.02 * unit),
      squash(rivals * own.rent - rentDue + board.salaryPerRoll, 0.4 * unit),
      // The rent at risk, and the means to meet it.
      squash(rentDue, 0.3 * unit),
      squash(laterRentDue, 0.4 * unit),
      squash(Math.sqrt(squaredRentDue), Math.max(0, funds) + unit / 4),
      squash(squaredRentDue / (rentDue + 1), Math.max(0, raisable) + unit / 4),
      // Sets that are not whole yet.
      squash(deeds.lacksFromBank, 0.4 * unit),
      squash(deeds.lacksFromRival, 0.4 * unit),
      squash(deeds.blocks, 0.4 * unit),
      squash(deeds.openShare, 0.2 * unit),
      squash(deeds.splitShare, 0.2 * unit),
      squash(deeds.swap, 0.6 * unit),
      // The game around it.
      2 / seats.length,
      unsold,
      squash(board.salaryPerRoll, 0.2 * unit),
      (unsold * seat) / table.players.length,
      // The limit on rounds.
      12 / (12 + Math.max(0, turnsLeft(table, seat))),
      gaps[place] ?? 0,
    ];
  });
}

/** Brings an amount between -1 and 1, and to a half where it equals `half`. */
function squash(amount: number, half: number): number {
  return amount / (Math.abs(amount) + half);
}

function standingOf(table: Table, seat: number, assets: Assets, cash: number, unit: number): Standing {
  const funds = cash + assets.spareCredit;
  const sold = funds < 0 ? Math.min(1, -funds / Math.max(1, assets.refunds)) : 0;
  const lost = sold * assets.builtRent;
  const salary = (table.rules.salary * (table.players[seat]?.position ?? 0)) / table.squares.length;
  const built = affordable(assets.plan, funds + salary / 2);
  return {
    seat,
    assets,
    cash,
    funds,
    salary,
    worth: cash + assets.worth,
    rent: assets.rent + built.rent - lost,
    squaredRent: assets.squaredRent * (1 - sold) + built.squaredRent,
    laterRent: assets.rent + affordable(assets.plan, funds + salary + COMING_INCOME * unit).rent - lost,
  };
}

/** How far each seat should trail the leader in worth when the last round ends, from 0 down to -1. Without a limit, nobody does. */
function gapsAtLimit(
  table: Table,
  { unit, salaryPerRoll }: BoardModel,
  standings: readonly Standing[],
  all: Pick<Standing, 'rent' | 'squaredRent'>,
): number[] {
  if (table.rules.rounds === null) return [];
  const rollsOf = (seat: number): number =>
    ROLLS_PER_TURN * (turnsLeft(table, seat) + Number(seat === table.turn && table.mayRoll));
  let allRolls = 0;
  for (const { seat } of standings) allRolls += rollsOf(seat);
  const finals = standings.map(({ seat, worth, rent }) => {
    const rolls = rollsOf(seat);
    return worth + rolls * (salaryPerRoll - (all.rent - rent)) + (allRolls - rolls) * rent;
  });
  const rolls = allRolls / standings.length;
  // A rent that is a little off adds up over the rounds, so far from the end the forecast counts for nothing.
  const variance = rolls * (2 * all.squaredRent + (ROLL_SPREAD * unit) ** 2) * (1 + (rolls / 8) ** 2);
  const scale = HOPELESS_GAP * (Math.sqrt(variance) + unit / 200);
  const best = Math.max(...finals);
  return finals.map((final) => clamp((final - best) / scale, -1, 0));
}
