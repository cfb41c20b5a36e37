import { at } from '../../../core/lists.ts';
import type { Objection } from '../../../games/monopoly/model/effects.ts';
import { withPrice } from '../../../games/monopoly/trade/offers.ts';
import { faceValueOf, isBrokenUp, isNearlyCompleted, setChanges } from '../../../games/monopoly/trade/trade-effects.ts';
import { reserveOf } from '../shared/position.ts';
import type { Appraisal, Demands } from './appraisal.ts';

/** Returns a bot's reason for rejecting a trade: the demand that blocks it, or else the trade's worst effect. */
export function reasonAgainst(appraisal: Appraisal, price: number, demands: Demands): Objection['reason'] {
  const { table, swap, after, before } = appraisal;
  const { from, to } = swap;
  const cashLeft = appraisal.cashLeftFor(to) + price;
  if (cashLeft < 0) return 'cash';
  const wouldTake = (cash: number, changes: Partial<Demands>): boolean =>
    appraisal.surplusOf(to, cash, { ...demands, ...changes }) > 0;
  // Terms that the bot would accept reach this point only in a price request, which needs no specific reason.
  if (wouldTake(price, {})) return 'value';
  if (wouldTake(price, { haggling: 0 })) return 'haggling';
  if (wouldTake(price, { haggling: 0, lead: 0 })) return 'leader';
  if (appraisal.setsGainedBy(to) > 0 && price < 0 && wouldTake(0, {})) return 'no-houses';
  if (appraisal.setsGainedBy(from) > 0) return 'rival-set';
  if (setChanges(table, swap, to).some(isBrokenUp)) return 'own-set';
  if (setChanges(table, swap, from).some(isNearlyCompleted)) return 'near-set';
  const { give, get } = withPrice(swap, price);
  const isShort = price < 0 && cashLeft < reserveOf(after, to);
  if (isShort && faceValueOf(table, give) >= faceValueOf(table, get)) return 'cash';
  return at(appraisal.chancesAt(price), to) > at(before, to) ? 'share' : 'value';
}
