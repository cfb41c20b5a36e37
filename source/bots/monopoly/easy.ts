import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/actions.ts';
import { deedsOf } from '../../games/monopoly/holdings.ts';
import { appraiseByHeuristic } from './classic/heuristics.ts';
import { buildingSites, cashOf } from './shared/funds.ts';
import { advise } from './shared/hints.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';

/** Tosses a coin for each purchase, bid, house and lifted mortgage. It makes no offers, but is no fool about them. */
export const easy: Strategy = {
  purchase: (table, seat, { price }, random) =>
    byCoin({ type: isHeads(random) && price <= cashOf(table, seat) ? 'buy' : 'pass' }),
  bidLimit: (table, seat, { price }, random) => (isHeads(random) ? Math.min(price, cashOf(table, seat)) : 0),
  improve: (table, seat, random) => {
    if (!isHeads(random)) return null;
    const deeds = deedsOf(table, seat);
    const sites = buildingSites(table, seat, deeds);
    if (sites.length > 0) return byCoin({ type: 'build', square: random.pick(sites).index });
    const lifts = deeds.filter(({ mortgaged, liftCost }) => mortgaged && liftCost <= cashOf(table, seat));
    return lifts.length > 0 ? byCoin({ type: 'unmortgage', square: random.pick(lifts).index }) : null;
  },
  staysInJail: () => true,
  appraise: appraiseByHeuristic,
};

function isHeads(random: Random): boolean {
  return random.below(2) === 0;
}

function byCoin(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A coin decides.']);
}
