import type { Random } from '../../core/random.ts';
import type { MonopolyAction } from '../../games/monopoly/model/actions.ts';
import { deedsOf } from '../../games/monopoly/model/holdings.ts';
import { advise } from './shared/hints.ts';
import { buildingSites, cashOf } from './shared/position.ts';
import type { MonopolyAdvice, Strategy } from './strategy.ts';
import type { Style } from './styles.ts';
import { DEMANDS, forAnyone, PITCH_DEMANDS } from './trade/demands.ts';

/**
 * Creates an easy Monopoly bot. It leaves to chance where to go, and whether to buy, bid, build or unmortgage. It never
 * proposes a trade, but does evaluate the offers that it receives.
 */
export function easy(style: Style): Strategy {
  const isEager = (random: Random): boolean => random.below(100) < style.eagerness;
  return {
    style,
    purchase: (table, seat, { price }, random) =>
      byCoin({ type: isEager(random) && price <= cashOf(table, seat) ? 'buy' : 'pass' }),
    // The seat in turn has just declined the deed, and would look silly if it then paid the full price.
    bidLimit: (table, seat, { price }, random) =>
      seat !== table.turn && isEager(random) ? Math.min(style.bidding * price, cashOf(table, seat)) : 0,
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
    pitchDemands: forAnyone(PITCH_DEMANDS),
  };
}

function isHeads(random: Random): boolean {
  return random.below(2) === 0;
}

function byCoin(action: MonopolyAction): MonopolyAdvice {
  return advise(action, () => ['A coin decides.']);
}
