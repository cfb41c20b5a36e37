// In quick Monopoly, a bot simulates the next few rounds turn by turn, working backwards from the last of them. This
// file gives the starting point: the bot's probability of winning, given how far ahead in score it is after those
// rounds.
//
// The rents, taxes and cards of all later rounds are treated as one normally distributed change in the bot's lead over
// each opponent. A logistic function approximates the normal CDF. The bot's probability of winning is the product of
// its probabilities of finishing ahead of each opponent.

import { at, sum } from '../../../core/lists.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type GameModel, type LandingPayment, type LeadChange, outcomesIn } from './game-model.ts';
import { meanOf, ValueFunction, varianceOf } from './value-function.ts';

/** Win probabilities are tabulated for score leads of up to this many standard deviations beyond the expected lead. */
const RANGE_IN_DEVIATIONS = 2.5;

/** The scale of the logistic distribution that approximates a normal distribution, in standard deviations. */
const LOGISTIC_SCALE = 0.55;

/**
 * A bot converts its lead in score to a win probability with the logistic function of `lead / scale`. The bot raises
 * `scale` if necessary to keep that ratio within this limit. With a larger ratio the probability would round to 1 after
 * every move, and the bot could not tell good moves from bad ones.
 */
const MAX_LEAD_IN_SCALES = 24;

/**
 * Returns a function that maps the current player's lead in score after the next few rounds to their probability of
 * winning. The function is precomputed for a limited range of leads. `cost` and `extraPayments` are the cost and the
 * rents of the purchase being considered, and widen that range to allow for the purchase.
 */
export function terminalValue(
  table: Table,
  model: GameModel,
  extraPayments: readonly LandingPayment[],
  cost: number,
): ValueFunction {
  const seat = table.turn;
  const payments = [...model.payments, ...extraPayments];
  const pairings = opponentsOf(table, seat).map((opponent) => {
    const sideOf = (other: number | null): number => Number(other === seat) - Number(other === opponent);
    const leadChange: LeadChange = (payer, owner) => sideOf(owner) - sideOf(payer);
    const lead = at(model.scores, seat) - at(model.scores, opponent);
    return { opponent, leadChange, lead, outcomes: outcomesIn(model.allTurns, payments, leadChange) };
  });
  const widestLead = Math.abs(model.lead) + Math.max(...pairings.map(({ outcomes }) => Math.abs(meanOf(outcomes))));
  const maxLead =
    1 +
    cost +
    widestLead +
    RANGE_IN_DEVIATIONS * Math.sqrt(Math.max(...pairings.map(({ outcomes }) => varianceOf(outcomes))));

  const values = pairings.map(({ opponent, leadChange, lead }) => {
    // The final scores are uncertain for two reasons: a player may or may not pass GO one last time before the game
    // ends, and the payments after the next few rounds are random. Both are modelled together as one normal
    // distribution.
    const lastLap = sum([seat, opponent], (other) => {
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
  // Multiplying the chances of beating each opponent assumes independence, which is inexact as opponents pay each
  // other.
  return ValueFunction.of(maxLead, (final) => values.reduce((all, value) => all * value.at(final), 1));
}
