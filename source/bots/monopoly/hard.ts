import { decideClassicBuilding } from './classic/building.ts';
import { decideClassicPurchase, maxPriceFor } from './classic/buying.ts';
import { decideDestination } from './classic/destination.ts';
import { boardModelOf } from './evaluator/board-model.ts';
import { decideQuickBuilding, decideQuickPurchase } from './quick/decisions.ts';
import { expectedRent, usualLandings } from './shared/forecast.ts';
import type { Strategy } from './strategy.ts';
import { PLAIN, type Style } from './styles.ts';
import { ANY_GAIN, DEMANDS, forAnyone, PITCH_DEMANDS } from './trade/demands.ts';
import { broadTradeIdeas } from './trade/trade-ideas.ts';

/** The hard bot stays in jail when the expected rent per roll exceeds this share of the salary per roll. */
const COSTLY_ROLL = 0.7;

/**
 * The hard bot proposes a trade only if its win probability would grow by more than this fraction of what it is. It
 * prices so many that a smaller gain is likely to be an error of the evaluator.
 */
const MIN_GAIN = 0.04;

/** A hint suggests an offer only for a gain in win probability that shows in whole percentages. */
const VISIBLE_GAIN = 0.01;

/**
 * Creates a hard Monopoly bot, which maximises its win probability. It uses the neural-network evaluator under the
 * classic rules, and backward induction under the quick rules.
 */
export function hard(style: Style): Strategy {
  return {
    style,
    purchase: (table, seat, deed) =>
      (table.rules.dealing ? decideClassicPurchase : decideQuickPurchase)(table, seat, deed),
    bidLimit: maxPriceFor,
    improve: (table, seat) =>
      table.rules.dealing ? decideClassicBuilding(table, seat, style) : decideQuickBuilding(table, seat),
    staysInJail: (table, seat) =>
      expectedRent(table, seat, usualLandings(table, seat)) > COSTLY_ROLL * boardModelOf(table).salaryPerRoll,
    destination: decideDestination,
    demands: DEMANDS.hard,
    // A person takes only those of the bot's offers that suit them, so the bot wants at least half of the gain.
    pitchDemands: { person: { ...PITCH_DEMANDS, minGainShare: 1 }, bot: PITCH_DEMANDS },
    offering: {
      intervals: { person: 6, bot: 1 },
      minGain: (chance) => MIN_GAIN * chance,
      ideas: broadTradeIdeas,
    },
  };
}

/**
 * The strategy behind hints and the post-game review: the hard bot's, except that it goes by the player's own chance
 * to win in a trade. A bot's further demands keep it from being exploited, and its concessions keep a game moving.
 */
export const coach: Strategy = {
  ...hard(PLAIN),
  demands: forAnyone(ANY_GAIN),
  pitchDemands: forAnyone(ANY_GAIN),
  offering: { intervals: { person: 1, bot: 1 }, minGain: () => VISIBLE_GAIN, ideas: broadTradeIdeas },
};
