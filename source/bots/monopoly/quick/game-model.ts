// The model of the rest of a quick Monopoly game that backward induction solves. Assumes that pieces move by a Markov
// chain, salaries equal their expected value, and all other payments come from landing on squares. Opponents are
// assumed to buy no more deeds, and to build wherever houses could pay off.

import { at, range, sum } from '../../../core/lists.ts';
import { meanRoll } from '../../../games/monopoly/model/dice.ts';
import { scoreOf } from '../../../games/monopoly/model/holdings.ts';
import { opponentsOf, seatsFrom } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { cachePerGame } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { forecastOf } from '../shared/forecast.ts';
import { cardsAt } from '../shared/markov-chain.ts';
import { turnsLeft } from '../shared/position.ts';
import { expectedWaste, scoreCostOf } from './opportunity-cost.ts';
import type { Outcome } from './value-function.ts';

/** The number of upcoming rounds that are modelled turn by turn. Later rounds are aggregated. */
const NEAR_ROUNDS = 10;

/** A quick Monopoly bot looks at most this many rounds ahead, because later rounds do not change any decision. */
const MAX_ROUNDS = 60;

/**
 * A bot assumes that a street's owner will fill the street with houses if the extra rent expected over the rest of the
 * game exceeds this fraction of the houses' cost. It is below 1 because a player who is behind may build and hope for
 * luck.
 */
const MIN_RENT_SHARE = 0.25;

/**
 * When a bot predicts that a player will build houses, it subtracts this fraction of their cost from that player's
 * projected score. It is below 1 because the player can wait until an opponent comes near, and so may never have to
 * build.
 */
const DEFERRED_COST_SHARE = 0.6;

/** One or more consecutive future turns of one player, which a bot's forecast treats as a unit. */
export interface TurnSpan {
  readonly seatToMove: number;
  /** The expected number of times that the player lands on each square during the turns that this `TurnSpan` covers. */
  readonly landed: readonly number[];
  /** How many more turns the player will have in the game after the last turn that this `TurnSpan` covers. */
  readonly turnsAfter: number;
}

/** A payment that a player may have to make on landing on a square. The amount is negative if the player is paid. */
export interface LandingPayment {
  readonly square: number;
  readonly amount: number;
  /** The probability that landing on the square triggers this payment, such as by drawing one particular card. */
  readonly share: number;
  /** The seat that receives the payment, or null for the bank. */
  readonly owner: number | null;
}

/** A model of the rest of a quick Monopoly game, leaving out the one deed that the bot is deciding about. */
export interface GameModel {
  /** The turns of the next few rounds, in order of play, which a bot's forecast models one at a time. */
  readonly turns: readonly TurnSpan[];
  /**
   * The turns that come after the next few rounds. To save time, a bot's forecast combines all of a player's later
   * turns into one `TurnSpan`. A player who has no later turns is left out.
   */
  readonly laterTurns: readonly TurnSpan[];
  /** One `TurnSpan` per player, which says how often that player should land on each square in the rest of the game. */
  readonly allTurns: readonly TurnSpan[];
  readonly payments: readonly LandingPayment[];
  /**
   * Each seat's projected score (cash or net worth) at the end of the game. The projection includes future salaries for
   * passing GO, but leaves out future rents, taxes and cards.
   */
  readonly scores: readonly number[];
  /**
   * The current player's projected final score minus the highest projected final score of any opponent. The projections
   * include future salaries for passing GO, but leave out future rents, taxes and cards.
   */
  readonly lead: number;
  /** The expected number of times that each seat will pass GO in the rest of the game. */
  readonly laps: readonly number[];
}

/**
 * Says how a payment affects a bot's lead, which is the bot's score minus an opponent's. Returns how much the lead
 * changes when `payer` pays one dollar to `owner`. A null `owner` is the bank.
 */
export type LeadChange = (payer: number, owner: number | null) => number;

const bankPaymentsOf = cachePerGame((table) => table.squares.flatMap((square) => bankPaymentsAt(table, square)));

/** Builds a bot's forecast of the rest of a quick Monopoly game, leaving out the rent of the deed it is deciding on. */
export function buildModel(table: Table, deedToDecide: BuyableSquare): GameModel {
  const counts = table.players.map((_player, seat) =>
    Math.min(MAX_ROUNDS, turnsLeft(table, seat) + Number(seat === table.turn && table.mayRoll)),
  );
  const span = (seatToMove: number, from: number, to: number): TurnSpan => {
    const { landed } = forecastOf(table, seatToMove, from);
    return {
      seatToMove,
      landed: forecastOf(table, seatToMove, to).landed.map((visits, square) => visits - (landed[square] ?? 0)),
      turnsAfter: at(counts, seatToMove) - to,
    };
  };
  const order = seatsFrom(table, table.turn + Number(!table.mayRoll));
  const allTurns = counts.map((count, seat) => span(seat, 0, count));
  const laps = counts.map((count, seat) => forecastOf(table, seat, count).laps);
  const scores = laps.map((count, seat) => {
    const waste = seat === table.turn ? 0 : expectedWaste(table, seat);
    return scoreOf(table, seat) + table.rules.salary * count - waste;
  });
  const payments = [...bankPaymentsOf(table)];
  for (const deed of table.squares) {
    if (!(deed instanceof BuyableSquare) || deed.owner === null || deed.index === deedToDecide.index) continue;
    const { index: square, owner } = deed;
    let amount = deed.rent(table, meanRoll(table.rules));
    if (deed instanceof PropertySquare) {
      const cost = scoreCostOf(table, owner, (deed.maxHouses - deed.houses) * deed.houseCost);
      const fullRent = at(deed.rents, deed.maxHouses);
      if ((fullRent - amount) * visitsTo(allTurns, square, owner) > MIN_RENT_SHARE * cost) {
        scores[owner] = at(scores, owner) - DEFERRED_COST_SHARE * cost;
        amount = fullRent;
      }
    }
    payments.push({ square, amount, share: 1, owner });
  }
  return {
    turns: range(NEAR_ROUNDS).flatMap((round) =>
      order.filter((seat) => round < at(counts, seat)).map((seat) => span(seat, round, round + 1)),
    ),
    laterTurns: counts.flatMap((count, seat) => (count > NEAR_ROUNDS ? [span(seat, NEAR_ROUNDS, count)] : [])),
    allTurns,
    payments,
    scores,
    lead: at(scores, table.turn) - Math.max(...opponentsOf(table, table.turn).map((opponent) => at(scores, opponent))),
    laps,
  };
}

/** Returns the expected number of landings on a square, during the given turns, by players other than `seat`. */
export function visitsTo(spans: readonly TurnSpan[], square: number, seat: number): number {
  return sum(spans, ({ seatToMove, landed }) => (seatToMove === seat ? 0 : at(landed, square)));
}

/**
 * Lists every rent, tax or card payment that could happen during the given turns. Each item gives the probability of
 * the payment, and how much the payment would change the bot's lead in score over an opponent.
 */
export function outcomesIn(
  spans: readonly TurnSpan[],
  payments: readonly LandingPayment[],
  leadChange: LeadChange,
): Outcome[] {
  const outcomes: Outcome[] = [];
  for (const { seatToMove, landed } of spans) {
    for (const { square, amount, share, owner } of payments) {
      const chance = share * (landed[square] ?? 0);
      const change = chance > 0 ? leadChange(seatToMove, owner) * amount : 0;
      if (change !== 0) outcomes.push({ amount: change, chance });
    }
  }
  return outcomes;
}

function bankPaymentsAt(table: Table, square: Square): LandingPayment[] {
  const payment = (amount: number, share: number): LandingPayment => ({
    square: square.index,
    amount,
    share,
    owner: null,
  });
  if (square instanceof TaxSquare) return [payment(square.amount, 1)];
  if (square.role === 'parking') return [payment(-table.rules.freeParking, 1)];
  const cards = cardsAt(table, square);
  return cards.flatMap(({ order }) => {
    if (!('amount' in order)) return [];
    // What matters is how far a player is ahead of each opponent. With four players, a "pay each player $50" card costs
    // the player $150 and gives each opponent $50. The player loses $200 against each opponent, so the card counts as
    // paying the bank four times $50.
    const amount = order.amount * (order.kind.endsWith('-each') ? table.players.length : 1);
    return [payment(order.kind.startsWith('pay') ? amount : -amount, 1 / cards.length)];
  });
}
