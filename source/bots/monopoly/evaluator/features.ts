// The input features of the win-probability network: for each seat, numbers from -1 to 1 that mean the same on any
// board. Assumes that every seat builds all that it can afford, so cash is valued by the houses that it would buy.

import { at, clamp, sum } from '../../../core/lists.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { turnsLeft } from '../shared/position.ts';
import type { Assets } from './assets.ts';
import { type BoardModel, rentForBudget } from './board-model.ts';

/**
 * The cash that a player is assumed to earn over the next few laps of the board, as a multiple of the mean deed price.
 * The model that estimates win probability assumes that the player spends this cash on houses.
 */
const COMING_INCOME = 3;

/** The mean number of rolls in a turn, given that doubles roll again. */
const ROLLS_PER_TURN = 1.19;

/** The standard deviation of a player's non-rent income per roll, as a multiple of the mean deed price. */
const ROLL_SPREAD = 0.3;

/** A seat that trails the leader by this many standard deviations is treated as having no chance to win. */
const HOPELESS_GAP = 8;

/** A seat is in danger if its expected loss over this many rolls is more than it can raise. */
const ROLLS_TO_SURVIVE = 20;

/** The number of deeds on the standard board. */
const STANDARD_DEEDS = 28;

/** One seat's financial position: its deeds, cash and expected rent. */
interface Standing {
  readonly seat: number;
  readonly assets: Assets;
  readonly cash: number;
  /** The seat's cash plus the mortgage value of its deeds outside complete colour sets. */
  readonly funds: number;
  /** The most that the seat could pay, by selling and mortgaging everything. */
  readonly raisable: number;
  readonly worth: number;
  /** The seat's next salary, prorated by its progress round the board, so that passing GO causes no sudden jump. */
  readonly salary: number;
  /**
   * The rent that the player could soon expect from each roll by an opponent. Assumes that the player spends their
   * funds, plus half of `salary`, on houses. A player whose funds are negative is assumed to sell houses instead.
   */
  readonly rent: number;
  readonly squaredRent: number;
  /**
   * The rent that the player could expect from each roll by an opponent a few laps from now. Assumes that the player
   * spends both their present funds and the income from those laps on houses.
   */
  readonly laterRent: number;
}

/**
 * Returns each seat's inputs to the neural network that estimates win probability. `seats` must list all the seats that
 * are still in the game. `cash` and `assets` are indexed by seat.
 */
export function featuresOf(
  table: Table,
  board: BoardModel,
  seats: readonly number[],
  assets: readonly Assets[],
  cash: readonly number[],
): number[][] {
  const { unit } = board;
  const standings = seats.map((seat) => standingOf(table, seat, at(assets, seat), cash[seat] ?? 0, unit));
  const opponents = seats.length - 1;
  const all = { deeds: 0, worth: 0, rent: 0, squaredRent: 0, laterRent: 0, finalRent: 0 };
  for (const one of standings) {
    all.deeds += one.assets.deeds;
    all.worth += Math.max(0, one.worth);
    all.rent += one.rent;
    all.squaredRent += one.squaredRent;
    all.laterRent += one.laterRent;
    all.finalRent += one.assets.rent + one.assets.plannedRent;
  }
  const gaps = gapsAtLimit(table, board, standings, all);
  const unsold = 1 - all.deeds / Math.max(1, board.deeds);

  const features = standings.map((own, place) => {
    const { seat, assets: deeds, funds, raisable } = own;
    const rentDue = all.rent - own.rent;
    const squaredRentDue = Math.max(0, all.squaredRent - own.squaredRent);
    const laterRentDue = all.laterRent - own.laterRent;
    const finalRent = deeds.rent + deeds.plannedRent;
    const laterDrift = opponents * own.laterRent - laterRentDue + board.salaryPerRoll;
    return [
      // The win-probability model's inputs for a player's cash, mortgage credit and net worth.
      squash(own.cash + own.salary, 3 * unit),
      squash(funds + own.salary, 5 * unit),
      squash(raisable, 8 * unit),
      squash(own.worth + own.salary, 15 * unit),
      squash(Math.max(0, own.worth), (all.worth - Math.max(0, own.worth)) / opponents + 1),
      // The win-probability model's inputs for a player's rent income, at present and after building more houses.
      squash(deeds.rent, 0.15 * unit),
      squash(own.rent, 0.2 * unit),
      squash(own.laterRent, 0.25 * unit),
      squash(finalRent, 0.5 * unit),
      squash(deeds.rentOutsideSets, 0.05 * unit),
      squash(own.laterRent, laterRentDue / opponents + 0.02 * unit),
      squash(opponents * own.rent - rentDue + board.salaryPerRoll, 0.4 * unit),
      // The win-probability model's inputs for the rent that a player risks paying, and their ability to pay.
      squash(rentDue, 0.3 * unit),
      squash(laterRentDue, 0.4 * unit),
      squash(Math.sqrt(squaredRentDue), Math.max(0, funds) + unit / 4),
      squash(squaredRentDue / (rentDue + 1), Math.max(0, raisable) + unit / 4),
      // The win-probability model's inputs for a player's incomplete colour sets.
      squash(deeds.oneShortFromBank, 0.4 * unit),
      squash(deeds.oneShortFromOpponent, 0.4 * unit),
      squash(deeds.blockedPotential, 0.4 * unit),
      squash(deeds.uncontestedShare, 0.2 * unit),
      squash(deeds.contestedShare, 0.2 * unit),
      squash(deeds.swapPotential, 0.6 * unit),
      // The win-probability model's inputs for the whole game: player count, unsold deeds, salary and turn order.
      2 / seats.length,
      unsold,
      squash(board.salaryPerRoll, 0.2 * unit),
      (unsold * seat) / table.players.length,
      // The win-probability model's inputs for a game with a round limit: how many turns this player has left, and how
      // far the player's net worth is expected to be behind the leader's when the game ends.
      12 / (12 + Math.max(0, turnsLeft(table, seat))),
      gaps[place] ?? 0,
      // The win-probability model's inputs for the long run, which on a small board comes within a few rounds: the
      // player's share of all rent once every set is built on, their income per roll, and how soon a loss ruins them.
      squash(finalRent, (all.finalRent - finalRent) / opponents + 0.02 * unit),
      squash(laterDrift, unit),
      squash(Math.max(0, -laterDrift) * ROLLS_TO_SURVIVE, Math.max(0, raisable) + unit / 4),
      squash(board.deeds, STANDARD_DEEDS),
    ];
  });
  if (!table.rules.speedDie && !table.rules.shortGame) return features;
  const more = correctionFeatures(table, unit, standings, all.squaredRent, unsold);
  return features.map((own, place) => own.concat(at(more, place)));
}

/** Returns each seat's further inputs for the network that corrects for the speed die and the short game. */
function correctionFeatures(
  { rules, players }: Table,
  unit: number,
  standings: readonly Standing[],
  squaredRent: number,
  unsold: number,
): number[][] {
  const short = Number(rules.shortGame);
  // The short game ends when its weakest player meets a large rent, and whoever charged it inherits.
  const perils = standings.map((own) =>
    squash(Math.max(0, squaredRent - own.squaredRent), 0.1 * (Math.max(0, own.raisable) + unit / 4) ** 2),
  );
  const worths = standings.map(({ worth }) => worth);
  return standings.map((own, place) => {
    const peril = short * highestBesides(perils, place);
    const lead = short * squash(own.worth - highestBesides(worths, place), 4 * unit);
    return [
      Number(rules.speedDie),
      unsold * Number(at(players, own.seat).hasSpeedDie),
      short,
      short * at(perils, place),
      peril,
      lead,
      peril * lead,
      (peril * own.squaredRent) / (squaredRent + 1),
    ];
  });
}

function highestBesides(values: readonly number[], place: number): number {
  return values.reduce((most, value, other) => (other === place ? most : Math.max(most, value)), -Number.MAX_VALUE);
}

/** Maps any amount into the range -1 to 1, such that an amount equal to `half` maps to 0.5. */
function squash(amount: number, half: number): number {
  return amount / (Math.abs(amount) + half);
}

function standingOf(table: Table, seat: number, assets: Assets, balance: number, unit: number): Standing {
  // The network has never seen a player who owes more than they could raise, and would say anything of one.
  const cash = Math.max(balance, -(assets.creditOutsideSets + assets.creditInSets + assets.buildingRefunds));
  const funds = cash + assets.creditOutsideSets;
  const sold = funds < 0 ? Math.min(1, -funds / Math.max(1, assets.buildingRefunds)) : 0;
  const lost = sold * assets.builtRent;
  const salary = (table.rules.salary * (table.players[seat]?.position ?? 0)) / table.squares.length;
  const built = rentForBudget(assets.plan, funds + salary / 2);
  return {
    seat,
    assets,
    cash,
    funds,
    raisable: funds + assets.creditInSets + assets.buildingRefunds,
    salary,
    worth: cash + assets.worth,
    rent: assets.rent + built.rent - lost,
    squaredRent: assets.squaredRent * (1 - sold) + built.squaredRent,
    laterRent: assets.rent + rentForBudget(assets.plan, funds + salary + COMING_INCOME * unit).rent - lost,
  };
}

/**
 * Returns how far each seat is projected to trail the leader in net worth at the round limit, scaled from 0 (the
 * leader) to -1 (hopeless). Returns an empty list if the game has no round limit.
 */
function gapsAtLimit(
  table: Table,
  { unit, salaryPerRoll }: BoardModel,
  standings: readonly Standing[],
  all: Pick<Standing, 'rent' | 'squaredRent'>,
): number[] {
  if (table.rules.rounds === null) return [];
  const rollsOf = (seat: number): number =>
    ROLLS_PER_TURN * (turnsLeft(table, seat) + Number(seat === table.turn && table.mayRoll));
  const allRolls = sum(standings, ({ seat }) => rollsOf(seat));
  const finals = standings.map(({ seat, worth, rent }) => {
    const rolls = rollsOf(seat);
    return worth + rolls * (salaryPerRoll - (all.rent - rent)) + (allRolls - rolls) * rent;
  });
  const rolls = allRolls / standings.length;
  // This is the variance of a player's final net worth. An error in the estimated rent repeats on every roll, so the
  // last factor adds more variance the more rolls are left. When the end is far off, a projected lead then hardly
  // counts.
  const variance = rolls * (2 * all.squaredRent + (ROLL_SPREAD * unit) ** 2) * (1 + (rolls / 8) ** 2);
  const scale = HOPELESS_GAP * (Math.sqrt(variance) + unit / 200);
  const best = Math.max(...finals);
  return finals.map((final) => clamp((final - best) / scale, -1, 0));
}
