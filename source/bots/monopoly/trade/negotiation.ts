// How Monopoly bots answer trade offers, and keep to the prices that they have named. A bot haggles with a person. To
// another bot it names its reservation price at once, in a single counter-offer.

import { at } from '../../../core/lists.ts';
import type { Random } from '../../../core/random.ts';
import { isEmptySide, type MonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { Objection, Quote } from '../../../games/monopoly/model/effects.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { checkAction } from '../../../games/monopoly/rules/checks.ts';
import { afterDeedAction } from '../../../games/monopoly/rules/what-if.ts';
import { PATIENCE, quoteFor, recentOfferCount } from '../../../games/monopoly/trade/haggling.ts';
import {
  answerTo,
  checkTerms,
  deedsIn,
  isCounterOffer,
  isMadeByBot,
  isSameTrade,
  type OpenOffer,
  priceOf,
  reverseOffer,
  withPrice,
} from '../../../games/monopoly/trade/offers.ts';
import { advise } from '../shared/hints.ts';
import { cashOf } from '../shared/position.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';
import { Appraisal } from './appraisal.ts';
import { type AskingPrice, isClose, nextAskingPrice, openingPrice } from './concessions.ts';
import type { Demands } from './demands.ts';
import { rejectionReason } from './objections.ts';
import { describeVerdict, isGift, isGoodDeal } from './verdict.ts';

/**
 * A bot keeps to a price that it has named until the price falls short by more than this share of the deeds' face
 * value. Otherwise any small payment could make it withdraw its last word.
 */
const QUOTE_TOLERANCE = 0.1;

/** Returns a bot's answer to a trade offer: accept, reject with a reason, or counter if some price would do. */
export function answerOpenOffer(strategy: Strategy, table: Table, open: OpenOffer, random: Random): MonopolyAdvice {
  const appraisal = new Appraisal(table, open.offer);
  const action = at(table.players, open.offer.from).bot
    ? answerBot(strategy, appraisal, open)
    : answerPerson(strategy, appraisal, open, random);
  return advise(action, () => describeVerdict(appraisal, open.offer, action.type === 'accept' ? 'Accept' : 'Reject'));
}

/** Returns the withdrawal of a bot's standing offer that the game has overtaken, or null if all its offers hold. */
export function withdrawStaleOffer(strategy: Strategy, table: Table, seat: number): MonopolyAction | null {
  for (const open of table.offers) {
    const terms = reverseOffer(open.offer);
    const quote = open.offer.from === seat && isMadeByBot(table, open) ? quoteFor(table, terms) : undefined;
    if (quote === undefined) continue;
    const appraisal = new Appraisal(table, terms);
    const demands = demandsFor(strategy, table, quote);
    if (holds(appraisal, quote, demands)) continue;
    const reason = rejectionReason(appraisal, priceOf(terms), demands);
    return { type: 'withdraw', other: terms.from, objection: { reason, stance: 'withdrawn' } };
  }
  return null;
}

/**
 * Returns the withdrawal of a seat's standing offer that its next action on a deed would cancel, or null if there is
 * none. A bot does not wait for the answer instead, or a question in each round would stop it from building for good.
 */
export function withdrawBefore(table: Table, seat: number, action: MonopolyAction): MonopolyAdvice | null {
  if (!('square' in action)) return null;
  const cancelled = table.offers.find(
    ({ offer }) =>
      offer.from === seat &&
      (deedsIn(offer).includes(action.square) || !checkTerms(afterDeedAction(table, seat, action), offer).ok),
  );
  if (cancelled === undefined) return null;
  const objection: Objection = { reason: 'building', stance: 'withdrawn' };
  return advise({ type: 'withdraw', other: cancelled.offer.to, objection }, () => ['Withdraw your offer, and build.']);
}

function answerBot(strategy: Strategy, appraisal: Appraisal, open: OpenOffer): MonopolyAction {
  const { table } = appraisal;
  const { offer } = open;
  const isOwnIdea = table.refused.slice(-1).some((own) => isSameTrade(own, reverseOffer(offer)));
  const demands = isOwnIdea ? strategy.pitchDemands.bot : strategy.demands.bot;
  if (isGoodDeal(appraisal, offer, demands)) return acceptance(table, open);
  // A bot never counters a counter-offer, because two bots would then haggle for ever.
  if (isCounterOffer(open) || isOwnIdea) return rejection(open);
  const price = appraisal.reservationPrice(demands);
  return counterOffer(appraisal, open, price, { reason: rejectionReason(appraisal, priceOf(offer), demands) });
}

function answerPerson(strategy: Strategy, appraisal: Appraisal, open: OpenOffer, random: Random): MonopolyAction {
  const { table } = appraisal;
  const { offer, isQuestion } = open;
  const bid = isQuestion ? null : priceOf(offer);
  if (bid !== null && isGift(appraisal, offer)) return acceptance(table, open);
  const quote = quoteFor(table, offer);
  const held = quote && holds(appraisal, quote, demandsFor(strategy, table, quote)) ? quote : undefined;
  const canPay = bid !== null && appraisal.cashLeftFor(offer.to) + bid >= 0;
  if (canPay && held !== undefined && bid >= priceOf(held.offer)) return acceptance(table, open);

  const demands = demandsFor(strategy, table, held);
  const stale = held === undefined ? quote : undefined;
  const reason = rejectionReason(appraisal, priceOf(stale?.offer ?? offer), demands);
  const withdrawn = stale === undefined ? undefined : 'withdrawn';
  const patience = PATIENCE - recentOfferCount(table, offer.from, offer.to);
  // A bot that has stopped haggling leaves its last word on the table.
  if (patience < 0 && held !== undefined && !isCounterOffer(open))
    return counterOffer(appraisal, open, priceOf(held.offer), { reason: 'haggling', stance: 'final' });
  if (patience < 0) return rejection(open, { reason: withdrawn ? reason : 'haggling', stance: withdrawn });
  const asking = askingPriceOf(strategy, appraisal, appraisal.reservationPrice(demands), held, bid, random);
  if (canPay && asking !== null && bid >= asking.price) return acceptance(table, open);
  if (isCounterOffer(open)) return rejection(open, withdrawn && { reason, stance: withdrawn });
  const objection: Objection =
    patience === 0 && withdrawn === undefined
      ? { reason: 'haggling', stance: asking === null ? undefined : 'final' }
      : { reason, stance: withdrawn ?? asking?.stance };
  return counterOffer(appraisal, open, asking?.price ?? null, objection);
}

/** Returns the price that a bot now wants of a person, or null if none would do. `floor` is the least it would take. */
function askingPriceOf(
  { style }: Strategy,
  appraisal: Appraisal,
  floor: number | null,
  quote: Quote | undefined,
  bid: number | null,
  random: Random,
): AskingPrice | null {
  if (quote !== undefined) return nextAskingPrice(appraisal, floor ?? priceOf(quote.offer), quote, bid);
  if (floor === null) return null;
  // A person who offers a fair swap of sets gets it without haggling.
  if (appraisal.isSwapOfSets && bid !== null && bid >= floor) return { price: bid };
  const price = openingPrice(appraisal, floor, style, random);
  return { price, stance: bid !== null && isClose(appraisal, price, bid) ? 'close' : undefined };
}

/** A bot is lenient about an exchange that it proposed, but only for as long as its own offer would have stood. */
function demandsFor(strategy: Strategy, { round }: Table, quote: Quote | undefined): Demands {
  return quote?.isPitch && round <= quote.round + 1 ? strategy.pitchDemands.person : strategy.demands.person;
}

function holds(appraisal: Appraisal, { offer }: Quote, demands: Demands): boolean {
  const price = priceOf(offer);
  if (appraisal.cashLeftFor(offer.to) + price < 0 || appraisal.isBelowMortgageValue(offer.to, price)) return false;
  const surplusAt = (cash: number): number => appraisal.surplusOf(offer.to, cash, demands);
  return surplusAt(price) > 0 || surplusAt(price + QUOTE_TOLERANCE * appraisal.stake) > 0;
}

function acceptance(table: Table, open: OpenOffer): MonopolyAction {
  const accept = answerTo(open, 'accept');
  return checkAction(table, open.offer.to, accept).ok ? accept : rejection(open, { reason: 'debt' });
}

function rejection(open: OpenOffer, objection?: Objection): MonopolyAction {
  return { ...answerTo(open, 'reject'), objection };
}

/** Returns the counter-offer at a price, or a rejection if there is no price or the other player cannot pay it. */
function counterOffer(
  { table, swap }: Appraisal,
  open: OpenOffer,
  price: number | null,
  objection: Objection,
): MonopolyAction {
  if (price === null || (isEmptySide(swap.get) && price >= 0))
    return rejection(open, { ...objection, stance: objection.stance === 'withdrawn' ? 'withdrawn' : undefined });
  if (price > cashOf(table, swap.from)) return rejection(open, { ...objection, price });
  const { to, give, get } = reverseOffer(withPrice(swap, price));
  const type = open.isAwaited && at(table.players, to).bot ? 'trade' : 'offer';
  const counter: MonopolyAction = { type, to, give, get, objection };
  return checkAction(table, swap.to, counter).ok ? counter : rejection(open, { reason: 'debt' });
}
