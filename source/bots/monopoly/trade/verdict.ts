// The one judgement of a trade that hints and the post-game review give to a person.

import { at } from '../../../core/lists.ts';
import { formatPercent } from '../../../core/text.ts';
import { isEmptySide } from '../../../games/monopoly/model/actions.ts';
import type { Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { priceOf } from '../../../games/monopoly/trade/offers.ts';
import { interestOn } from '../../../games/monopoly/trade/trade-effects.ts';
import { describeChange } from '../shared/hints.ts';
import type { Appraisal } from './appraisal.ts';
import { ANY_GAIN, type Demands } from './demands.ts';

/** Whether an offer costs its recipient nothing. */
export function isGift({ table }: Appraisal, offer: Offer): boolean {
  return isEmptySide(offer.get) && interestOn(table, offer.give) === 0;
}

/** Whether an offer's recipient should accept it, by default because it raises their chance to win. */
export function isGoodDeal(appraisal: Appraisal, offer: Offer, demands: Demands = ANY_GAIN): boolean {
  const price = priceOf(offer);
  if (isGift(appraisal, offer)) return true;
  return appraisal.cashLeftFor(offer.to) + price >= 0 && appraisal.surplusOf(offer.to, price, demands) > 0;
}

/** Returns wordings of a hint on an offer, longest first: the `verdict`, and what decided it for the recipient. */
export function describeVerdict(appraisal: Appraisal, offer: Offer, verdict: string): string[] {
  const { table, before } = appraisal;
  const price = priceOf(offer);
  const debt = -appraisal.cashLeftFor(offer.to) - price;
  if (isGift(appraisal, offer)) return [`${verdict}: it costs you nothing.`];
  if (debt > 0) return [`${verdict}: the interest would put you ${money(table, debt)} in debt.`];
  if (appraisal.isBelowMortgageValue(offer.to, price)) return [`${verdict}: the bank would lend you as much.`];
  if (appraisal.isOverspending(offer.to, price)) return [`${verdict}: you need that cash for unsold deeds.`];
  const after = appraisal.chancesAt(price);
  if (formatPercent(at(before, offer.to)) === formatPercent(at(after, offer.to)))
    return [`${verdict}: by a hair, as you stay at ${formatPercent(at(after, offer.to))} to win.`];
  const [own, theirs] = [offer.to, offer.from].map((seat) => describeChange(at(before, seat), at(after, seat)));
  return [`${verdict}: you ${own} to win, and they ${theirs}.`, `${verdict}: you ${own} to win.`];
}
