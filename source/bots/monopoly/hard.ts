import { bestBargain, buyIfWorthIt, gainByOdds, mostToPay } from './bargains.ts';
import { develop } from './development.ts';
import { rentFacing } from './forecast.ts';
import { afterTrade } from './imagine.ts';
import { landingOdds } from './odds.ts';
import type { Style } from './style.ts';
import { wagerOnDeed, wagerOnHouse } from './wagers.ts';

/** Jail is the better place once a roll costs this much in rent, which is about what it earns in salary. */
const DEAR_ROLL = 25;

/** Works from the odds: by its chance to win where nobody can be put out, and otherwise by the rent ahead. */
export const hard: Style = {
  purchase: (table, seat, deed) => (table.rules.dealing ? buyIfWorthIt : wagerOnDeed)(table, seat, deed),
  bidLimit: mostToPay,
  improve: (table, seat) => (table.rules.dealing ? develop : wagerOnHouse)(table, seat),
  shelters: (table, seat) => rentFacing(table, seat, landingOdds(table)) > DEAR_ROLL,
  appraise: (table, offer) => gainByOdds(table, afterTrade(table, offer), offer, offer.to),
  propose: bestBargain,
};
