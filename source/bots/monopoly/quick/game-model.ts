// The model of the rest of a quick game that the backward induction works on. Pieces move by the Markov chain, salaries
// count at their expected value, and landing on a square may bring a payment. Rivals buy no further deeds, and are taken
// to build wherever that could repay.

import { at, range, sum } from '../../../core/lists.ts';
import { MEAN_ROLL } from '../../../games/monopoly/model/dice.ts';
import { scoreOf } from '../../../games/monopoly/model/holdings.ts';
import { cachePerGame } from '../../../games/monopoly/model/per-game.ts';
import { rivalsOf, seatsFrom } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { PropertySquare } from '../../../games/monopoly/squares/property-square.ts';
import type { Square } from '../../../games/monopoly/squares/square.ts';
import { TaxSquare } from '../../../games/monopoly/squares/tax-square.ts';
import { forecastOf } from '../shared/forecast.ts';
import { cardsAt } from '../shared/markov-chain.ts';
import { turnsLeft } from '../shared/position.ts';
import { expectedWaste, scoreCostOf } from './opportunity-cost.ts';
import type { Outcome } from './value-function.ts';

/** This many rounds are looked at turn by turn. */
const NEAR_ROUNDS = 10;

/** Further rounds than these change no decision. */
const MAX_ROUNDS = 60;

/** Houses still to be built are counted in once the rent ahead is this share of their cost: someone may gamble. */
const MIN_RENT_SHARE = 0.25;

/** Those houses may never be needed, so they count at this share of their cost. */
const DEFERRED_COST_SHARE = 0.6;

/** One or more turns of a seat. */
export interface TurnSpan {
  readonly seatToMove: number;
  /** How often it lands on each square in them. */
  readonly landed: readonly number[];
  /** How many turns it has after them. */
  readonly turnsAfter: number;
}

/** What a square may take from a visitor. A payout has a negative amount. */
export interface LandingPayment {
  readonly square: number;
  readonly amount: number;
  /** The share of visits that bring it about. */
  readonly share: number;
  /** Who gets it. Null is the bank. */
  readonly owner: number | null;
}

/** The rest of a game in which nobody can be put out, with one deed left open. */
export interface GameModel {
  /** The next turns, in the order of play. */
  readonly turns: readonly TurnSpan[];
  /** For each seat that has any, the turns after those. */
  readonly laterTurns: readonly TurnSpan[];
  /** For each seat, all of its turns. */
  readonly allTurns: readonly TurnSpan[];
  readonly payments: readonly LandingPayment[];
  /** Each seat's final score, if no landing brought a payment. */
  readonly scores: readonly number[];
  /** By those scores, how far the seat whose turn it is leads the best of its rivals. */
  readonly lead: number;
  /** How often each seat will pass GO. */
  readonly laps: readonly number[];
}

/** What each dollar that goes from a payer to an owner does to a lead. */
export type LeadChange = (payer: number, owner: number | null) => number;

const bankPaymentsOf = cachePerGame((table) => table.squares.flatMap((square) => bankPaymentsAt(table, square)));

/** What lies ahead at a table, counting no rent for the deed that is being decided on. */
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
    let amount = deed.rent(table, MEAN_ROLL);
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
    lead: at(scores, table.turn) - Math.max(...rivalsOf(table, table.turn).map((rival) => at(scores, rival))),
    laps,
  };
}

/** How often anyone but a seat lands on a square in some turns. */
export function visitsTo(spans: readonly TurnSpan[], square: number, seat: number): number {
  return sum(spans, ({ seatToMove, landed }) => (seatToMove === seat ? 0 : at(landed, square)));
}

/** What some payments may do to a lead in some turns. */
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
    // Paying each rival sets a player back against any one of them by a payment for each seat.
    const amount = order.amount * (order.kind.endsWith('-each') ? table.players.length : 1);
    return [payment(order.kind.startsWith('pay') ? amount : -amount, 1 / cards.length)];
  });
}
