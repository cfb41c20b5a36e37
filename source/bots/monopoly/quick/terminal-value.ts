// The terminal value for backward induction in quick Monopoly: the win probability for each final lead.
//
// Payments beyond the next few rounds are assumed to change a bot's lead over each rival by a normally distributed
// amount, whose CDF is approximated by a logistic function. Results against different rivals are assumed independent.

import { at, sum } from '../../../core/lists.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type GameModel, type LandingPayment, type LeadChange, outcomesIn } from './game-model.ts';
import { meanOf, ValueFunction, varianceOf } from './value-function.ts';

/** Win probabilities are tabulated for score leads of up to this many standard deviations beyond the expected lead. */
const RANGE_IN_DEVIATIONS = 2.5;

/** The scale of the logistic distribution that approximates a normal distribution, in standard deviations. */
const LOGISTIC_SCALE = 0.55;

/**
 * The logistic curve from a lead in score to a win probability is widened until no lead exceeds this multiple of its
 * scale. Otherwise the win probability would round to 1, and the bot could not tell good moves from bad ones.
 */
const MAX_LEAD_IN_SCALES = 24;

/**
 * Returns the probability that the current player beats every rival, as a function of their lead in score after the
 * next few rounds. The function covers enough leads to evaluate a purchase with the given cost and extra rents.
 */
export function terminalValue(
  table: Table,
  model: GameModel,
  extraPayments: readonly LandingPayment[],
  cost: number,
): ValueFunction {
  const seat = table.turn;
  const payments = [...model.payments, ...extraPayments];
  const pairings = rivalsOf(table, seat).map((rival) => {
    const sideOf = (other: number | null): number => Number(other === seat) - Number(other === rival);
    const leadChange: LeadChange = (payer, owner) => sideOf(owner) - sideOf(payer);
    const lead = at(model.scores, seat) - at(model.scores, rival);
    return { rival, leadChange, lead, outcomes: outcomesIn(model.allTurns, payments, leadChange) };
  });
  const widestLead = Math.abs(model.lead) + Math.max(...pairings.map(({ outcomes }) => Math.abs(meanOf(outcomes))));
  const maxLead =
    1 +
    cost +
    widestLead +
    RANGE_IN_DEVIATIONS * Math.sqrt(Math.max(...pairings.map(({ outcomes }) => varianceOf(outcomes))));

  const values = pairings.map(({ rival, leadChange, lead }) => {
    // The last salary, which a player may just miss, and all payments after the next few rounds are assumed normal.
    const lastLap = sum([seat, rival], (other) => {
      const chance = at(model.laps, other) % 1;
      return table.rules.salary ** 2 * chance * (1 - chance);
    });
    const variance = lastLap + varianceOf(outcomesIn(model.laterTurns, payments, leadChange));
    const scale = Math.max(1, LOGISTIC_SCALE * Math.sqrt(variance), widestLead / MAX_LEAD_IN_SCALES);
    const offset = lead - model.lead + meanOf(outcomesIn(model.laterTurns, model.payments, leadChange));
    const amongOthers: LeadChange = (payer, owner) => (payer === seat || owner === seat ? 0 : leadChange(payer, owner));
    return model.turns.reduce(
      (value, turn) => value.stepBack(outcomesIn([turn], model.payments, amongOthers)),
      ValueFunction.of(maxLead, (final) => 1 / (1 + Math.exp(-(final + offset) / scale))),
    );
  });
  // Multiplying the chances of beating each rival assumes independence, which is inexact as rivals pay each other.
  return ValueFunction.of(maxLead, (final) => values.reduce((all, value) => all * value.at(final), 1));
}
