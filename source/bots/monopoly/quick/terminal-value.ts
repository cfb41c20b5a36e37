// The terminal value that the backward induction starts from: the chance to win for each final lead.
//
// Against each rival, all that the induction does not step through is taken as normally distributed, and its distribution
// function is approximated by a logistic one. The chances against several rivals are multiplied, as if independent.

import { at, sum } from '../../../core/lists.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type GameModel, type LandingPayment, type LeadChange, outcomesIn } from './game-model.ts';
import { meanOf, ValueFunction, varianceOf } from './value-function.ts';

/** A value function reaches this many standard deviations beyond the lead. */
const RANGE_IN_DEVIATIONS = 2.5;

/** The scale of the logistic distribution that stands in for a normal one, in standard deviations. */
const LOGISTIC_SCALE = 0.55;

/** Beyond this many scales a lead would look certain, and every move as good as any other. */
const MAX_LEAD_IN_SCALES = 24;

/**
 * The chance that the seat whose turn it is finishes ahead of all its rivals, for each lead that its own payments and
 * income in the model's turns may leave it with. Its range has room for an investment of this cost and these payments.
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
    // Whether each of the two passes GO once more, and all that follows the model's turns, is taken as normal.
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
  // Rivals pay each other, so their fortunes are related. Multiplying ignores that, and is exact only face to face.
  return ValueFunction.of(maxLead, (final) => values.reduce((all, value) => all * value.at(final), 1));
}
