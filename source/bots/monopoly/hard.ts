import { decideClassicBuilding } from './classic/building.ts';
import { decideClassicPurchase, maxPriceFor } from './classic/buying.ts';
import { DEMANDS } from './classic/demands.ts';
import { wideIdeas } from './classic/trade-ideas.ts';
import { decideQuickBuilding, decideQuickPurchase } from './quick/decisions.ts';
import { expectedRent } from './shared/forecast.ts';
import { landingOdds } from './shared/landing-odds.ts';
import type { Strategy } from './strategy.ts';

/** Jail is the better place once a roll costs this much in rent, which is about what it earns in salary. */
const COSTLY_ROLL = 25;

/** Plays for its chance to win: by the evaluator where players can trade and mortgage, and otherwise by backward induction. */
export const hard: Strategy = {
  purchase: (table, seat, deed) =>
    (table.rules.dealing ? decideClassicPurchase : decideQuickPurchase)(table, seat, deed),
  bidLimit: maxPriceFor,
  improve: (table, seat) => (table.rules.dealing ? decideClassicBuilding : decideQuickBuilding)(table, seat),
  staysInJail: (table, seat) => expectedRent(table, seat, landingOdds(table)) > COSTLY_ROLL,
  demands: DEMANDS.hard,
  offering: { waitForBot: 1, ideas: wideIdeas },
};
