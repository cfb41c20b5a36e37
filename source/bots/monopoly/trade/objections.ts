import { at } from '../../../core/lists.ts';
import type { Objection } from '../../../games/monopoly/model/effects.ts';
import { withPrice } from '../../../games/monopoly/trade/offers.ts';
import {
  faceValueOf,
  isSetBrokenUp,
  isSetNearlyCompleted,
  setChangesOf,
} from '../../../games/monopoly/trade/trade-effects.ts';
import { cashReserveOf } from '../shared/position.ts';
import type { Appraisal } from './appraisal.ts';
import type { Demands } from './demands.ts';

/**
 * Returns the reason that a bot gives for rejecting a trade. If one obstacle explains the rejection, such as a lack of
 * cash, the bot names that obstacle. Otherwise the bot names the trade's worst effect, such as completing an opponent's
 * set.
 */
export function rejectionReason(appraisal: Appraisal, price: number, demands: Demands): Objection['reason'] {
  const { table, swap, after, before } = appraisal;
  const { from, to } = swap;
  const cashLeft = appraisal.cashLeftFor(to) + price;
  if (cashLeft < 0) return 'cash';
  const wouldTake = (cash: number, changes: Partial<Demands> = {}): boolean =>
    appraisal.surplusOf(to, cash, { ...demands, ...changes }) > 0;
  if (appraisal.isAboutToCompleteSet(from)) return 'coming-set';
  const isEnough = wouldTake(price);
  if (!isEnough && wouldTake(price, { leaderPenalty: 0 })) return 'leader';
  if (appraisal.setsGainedBy(to) > 0 && price < 0 && !isEnough && wouldTake(0)) return 'no-houses';
  if (appraisal.setsGainedBy(from) > 0) return 'rival-set';
  if (setChangesOf(table, swap, to).some(isSetBrokenUp)) return 'own-set';
  if (setChangesOf(table, swap, from).some(isSetNearlyCompleted)) return 'near-set';
  // A bot that would take the price is only holding out for more, and claims no harm that it does not see.
  if (isEnough) return 'worth-more';
  const { give, get } = withPrice(swap, price);
  const isShort = price < 0 && cashLeft < cashReserveOf(after, to);
  if (isShort && faceValueOf(table, give) >= faceValueOf(table, get)) return 'cash';
  return at(appraisal.chancesAt(price), to) > at(before, to) ? 'share' : 'value';
}
