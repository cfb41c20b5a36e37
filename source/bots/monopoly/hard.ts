import { develop } from './classic/building.ts';
import { bestOffer, buyIfWorthIt, expectedGain, maxPriceFor } from './classic/valuation.ts';
import { decideBuilding, decidePurchase } from './quick/decisions.ts';
import { expectedRent } from './shared/forecast.ts';
import { landingOdds } from './shared/landing-odds.ts';
import { afterTrade } from './shared/what-if.ts';
import type { Strategy } from './strategy.ts';

/** Jail is the better place once a roll costs this much in rent, which is about what it earns in salary. */
const COSTLY_ROLL = 25;

/** Works from the odds: by its chance to win where nobody can be put out, and otherwise by the rent ahead. */
export const hard: Strategy = {
  purchase: (table, seat, deed) => (table.rules.dealing ? buyIfWorthIt : decidePurchase)(table, seat, deed),
  bidLimit: maxPriceFor,
  improve: (table, seat) => (table.rules.dealing ? develop : decideBuilding)(table, seat),
  staysInJail: (table, seat) => expectedRent(table, seat, landingOdds(table)) > COSTLY_ROLL,
  appraise: (table, offer) => expectedGain(table, afterTrade(table, offer), offer, offer.to),
  propose: bestOffer,
};
