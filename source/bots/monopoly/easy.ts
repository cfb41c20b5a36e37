import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import { deedsOf } from '../../games/monopoly/model/holdings.ts';
import { DEMANDS } from './classic/appraisal.ts';
import { advise } from './shared/hints.ts';
import { buildingSites, cashOf } from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';

/**
 * The easy Monopoly bot. It leaves to chance where to go, and whether to buy, bid, build or unmortgage. It never
 * proposes a trade, but does evaluate the offers that it receives.
 */
export const easy: Strategy = {
  purchase: (table, seat, { price }, random) =>
    byCoin({ type: isHeads(random) && price <= cashOf(table, seat) ? 'buy' : 'pass' }),
  bidLimit: (table, seat, { price }, random) => (isHeads(random) ? Math.min(price, cashOf(table, seat)) : 0),
  improve: (table, seat, random) => {
    if (!isHeads(random)) return null;
    const sites = buildingSites(table, seat);
    if (sites.length > 0) return byCoin({ type: 'build', square: random.pick(sites).index });
    const candidates = deedsOf(table, seat).filter(
      ({ mortgaged, unmortgageCost }) => mortgaged && unmortgageCost <= cashOf(table, seat),
    );
    return candidates.length > 0 ? byCoin({ type: 'unmortgage', square: random.pick(candidates).index }) : null;
  },
  staysInJail: () => true,
  destination: (_table, { squares }, random) => byCoin({ type: 'go', destination: random.pick(squares) }),
  demands: DEMANDS.easy,
};

function isHeads(random: Random): boolean {
  return random.below(2) === 0;
}

function byCoin(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A coin decides.']);
}
