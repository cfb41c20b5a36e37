import { afterTrade } from '../../games/monopoly/what-if.ts';
import { decideClassicBuilding } from './classic/building.ts';
import { bestOffer, decideClassicPurchase, expectedGain, maxPriceFor } from './classic/valuation.ts';
import { decideQuickBuilding, decideQuickPurchase } from './quick/decisions.ts';
import { expectedRent } from './shared/forecast.ts';
import { landingOdds } from './shared/landing-odds.ts';
import type { Strategy } from './strategy.ts';

/** Jail is the better place once a roll costs this much in rent, which is about what it earns in salary. */
const COSTLY_ROLL = 25;

/** Works from the odds: by the rent ahead where players can trade and mortgage, and otherwise by its chance to win. */
export const hard: Strategy = {
  purchase: (table, seat, deed) =>
    (table.rules.dealing ? decideClassicPurchase : decideQuickPurchase)(table, seat, deed),
  bidLimit: maxPriceFor,
  improve: (table, seat) => (table.rules.dealing ? decideClassicBuilding : decideQuickBuilding)(table, seat),
  staysInJail: (table, seat) => expectedRent(table, seat, landingOdds(table)) > COSTLY_ROLL,
  valueOfOffer: (table, offer) => expectedGain(table, afterTrade(table, offer), offer, offer.to),
  propose: bestOffer,
};
