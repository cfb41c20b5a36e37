// How Monopoly bots answer trade offers. A bot that rejects an offer gives a reason, and makes one counter-offer at the
// lowest price that it would accept.

import { at } from '../../../core/lists.ts';
import { isEmptySide, type MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { Objection, Offer } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import {
  answerTo,
  checkTerms,
  deedsIn,
  isCounterOffer,
  isSameTrade,
  type OpenOffer,
  priceOf,
  reverseOffer,
  withPrice,
} from '../../../games/monopoly/trade/offers.ts';
import {
  faceValueOf,
  interestOn,
  isSetBrokenUp,
  isSetNearlyCompleted,
  setChangesOf,
} from '../../../games/monopoly/trade/trade-effects.ts';
import { boardModelOf } from '../evaluator/board-model.ts';
import { advise, describeChange, fitHint } from '../shared/hints.ts';
import { cashReserveOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { Appraisal, type Demands, OWN_OFFER_DEMANDS } from './appraisal.ts';
import { lowestPrice } from './reservation-price.ts';

/** A bot's asking price in a trade may exceed the proposer's cash by at most this many times the mean deed price. */
const PRICE_RANGE = 50;

/** Returns a bot's answer to a trade offer: accept, reject with a reason, or counter if some price would do. */
export function answerOpenOffer(demands: Demands, table: Table, open: OpenOffer): MonopolyAdvice {
  const { offer, isQuestion } = open;
  const appraisal = new Appraisal(table, offer);
  const accept = answerTo(open, 'accept');
  const verdict = (action: MonopolyAction): MonopolyAdvice =>
    advise(action, () => describeTrade(appraisal, offer, action === accept ? 'Accept' : 'Reject'));
  const isOwnIdea = table.refused.slice(-1).some((own) => isSameTrade(own, reverseOffer(offer)));
  const isFromBot = at(table.players, offer.from).bot;
  const isWanted = !isQuestion && isGoodDeal(appraisal, offer, isOwnIdea && isFromBot ? OWN_OFFER_DEMANDS : demands);
  if (isWanted && checkAction(table, offer.to, accept).ok) return verdict(accept);
  const reject = (objection?: Objection): MonopolyAdvice => verdict({ ...answerTo(open, 'reject'), objection });
  // A bot never counters a counter-offer, because two bots would then haggle for ever.
  if (isCounterOffer(open) || (isFromBot && isOwnIdea)) return reject();
  if (isWanted) return reject({ reason: 'debt' });

  const objection = { reason: rejectionReason(appraisal, priceOf(offer), demands) };
  const price = askingPrice(appraisal, demands);
  if (price === null || (isEmptySide(appraisal.swap.get) && price >= 0)) return reject(objection);
  if (price > at(table.players, offer.from).cash) return reject({ ...objection, price });
  const { to, give, get } = reverseOffer(withPrice(offer, price));
  const counter: MonopolyAction = { type: isFromBot && open.isAwaited ? 'trade' : 'offer', to, give, get, objection };
  return checkAction(table, offer.to, counter).ok ? verdict(counter) : reject({ reason: 'debt' });
}

/**
 * Returns a one-line hint that tells the recipient of a trade offer whether the deal is good or poor. A deal counts as
 * good if a bot in the recipient's place would be willing to propose the same trade.
 */
export function judgeTrade(table: Table, offer: Offer): string {
  const appraisal = new Appraisal(table, offer);
  const verdict = isGoodDeal(appraisal, offer, OWN_OFFER_DEMANDS) ? 'A good deal' : 'A poor deal';
  return fitHint(describeTrade(appraisal, offer, verdict));
}

/**
 * Returns the lowest price at which an offer's recipient would accept the trade. The price is negative if the recipient
 * would pay, and null if no price is enough.
 */
export function askingPrice(appraisal: Appraisal, demands: Demands): number | null {
  const { table, swap } = appraisal;
  const surplusAt = (price: number): number => appraisal.surplusOf(swap.to, price, demands);
  const [least, cash] = [-appraisal.cashLeftFor(swap.to), at(table.players, swap.from).cash];
  return (
    lowestPrice(surplusAt, least, cash) ??
    lowestPrice(surplusAt, Math.max(least, cash), cash + PRICE_RANGE * boardModelOf(table).unit)
  );
}

/** Whether building, selling or changing a mortgage would invalidate one of the seat's own open trade offers. */
export function invalidatesOwnOffer(table: Table, seat: number, action: MonopolyAction): boolean {
  return (
    'square' in action &&
    table.offers.some(
      ({ offer }) =>
        offer.from === seat &&
        (deedsIn(offer).includes(action.square) || !checkTerms(afterDeedAction(table, seat, action), offer).ok),
    )
  );
}

function isGoodDeal(appraisal: Appraisal, offer: Offer, demands: Demands): boolean {
  const price = priceOf(offer);
  const isGift = isEmptySide(offer.get) && interestOn(appraisal.table, offer.give) === 0;
  return isGift || (appraisal.cashLeftFor(offer.to) + price >= 0 && appraisal.surplusOf(offer.to, price, demands) > 0);
}

function describeTrade(appraisal: Appraisal, offer: Offer, verdict: string): string[] {
  const { table, before } = appraisal;
  const debt = -appraisal.cashLeftFor(offer.to) - priceOf(offer);
  if (debt > 0) return [`${verdict}: the interest would put you ${money(table, debt)} in debt.`];
  const after = appraisal.chancesAt(priceOf(offer));
  const [own, theirs] = [offer.to, offer.from].map((seat) => describeChange(at(before, seat), at(after, seat)));
  return [`${verdict}: you ${own} to win, and they ${theirs}.`, `${verdict}: you ${own} to win.`];
}

/**
 * Returns the reason that a bot gives for rejecting a trade. If one obstacle explains the rejection, such as a lack of
 * cash, the bot names that obstacle. Otherwise the bot names the trade's worst effect, such as completing a rival's
 * set.
 */
function rejectionReason(appraisal: Appraisal, price: number, demands: Demands): Objection['reason'] {
  const { table, swap, after, before } = appraisal;
  const { from, to } = swap;
  const cashLeft = appraisal.cashLeftFor(to) + price;
  if (cashLeft < 0) return 'cash';
  const wouldTake = (cash: number, changes: Partial<Demands>): boolean =>
    appraisal.surplusOf(to, cash, { ...demands, ...changes }) > 0;
  // A player can ask a bot to name its price instead of making a firm offer. The bot then answers with a price even if
  // the terms were already acceptable. The bot has no real objection in that case, so it gives the generic reason.
  if (wouldTake(price, {})) return 'value';
  if (wouldTake(price, { hagglingSurcharge: 0 })) return 'haggling';
  if (wouldTake(price, { hagglingSurcharge: 0, leaderPenalty: 0 })) return 'leader';
  if (appraisal.setsGainedBy(to) > 0 && price < 0 && wouldTake(0, {})) return 'no-houses';
  if (appraisal.setsGainedBy(from) > 0) return 'rival-set';
  if (setChangesOf(table, swap, to).some(isSetBrokenUp)) return 'own-set';
  if (setChangesOf(table, swap, from).some(isSetNearlyCompleted)) return 'near-set';
  const { give, get } = withPrice(swap, price);
  const isShort = price < 0 && cashLeft < cashReserveOf(after, to);
  if (isShort && faceValueOf(table, give) >= faceValueOf(table, get)) return 'cash';
  return at(appraisal.chancesAt(price), to) > at(before, to) ? 'share' : 'value';
}
