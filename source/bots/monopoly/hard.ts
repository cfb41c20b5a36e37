import { DEMANDS } from './classic/appraisal.ts';
import { decideClassicBuilding } from './classic/building.ts';
import { decideClassicPurchase, maxPriceFor } from './classic/buying.ts';
import { decideDestination } from './classic/destination.ts';
import { broadTradeIdeas } from './classic/trade-ideas.ts';
import { decideQuickBuilding, decideQuickPurchase } from './quick/decisions.ts';
import { expectedRent, usualLandings } from './shared/forecast.ts';
import type { Strategy } from './strategy.ts';

/** The hard bot stays in jail when the expected rent per roll exceeds this amount, roughly the salary per roll. */
const COSTLY_ROLL = 25;

/**
 * The hard Monopoly bot, which maximises its win probability. It uses the neural-network evaluator under the classic
 * rules, and backward induction under the quick rules.
 */
export const hard: Strategy = {
  purchase: (table, seat, deed) =>
    (table.rules.dealing ? decideClassicPurchase : decideQuickPurchase)(table, seat, deed),
  bidLimit: maxPriceFor,
  improve: (table, seat) => (table.rules.dealing ? decideClassicBuilding : decideQuickBuilding)(table, seat),
  staysInJail: (table, seat) => expectedRent(table, seat, usualLandings(table, seat)) > COSTLY_ROLL,
  destination: decideDestination,
  demands: DEMANDS.hard,
  offering: { botOfferInterval: 1, ideas: broadTradeIdeas },
};
