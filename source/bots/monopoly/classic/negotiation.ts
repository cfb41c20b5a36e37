// Answering offers. A bot's reservation price is found by bisection on the cash, as a trade is worth more to it with
// every dollar. It names that price to a person; between bots an offer is taken or left.

import { at } from '../../../core/lists.ts';
import { isEmptySide, type MonopolyAction } from '../../../games/monopoly/actions.ts';
import { checkAction } from '../../../games/monopoly/checks.ts';
import type { Objection, Offer } from '../../../games/monopoly/effects.ts';
import { money } from '../../../games/monopoly/money.ts';
import {
  answerTo,
  checkTerms,
  deedsIn,
  isCounter,
  type OpenOffer,
  reversed,
  withPrice,
} from '../../../games/monopoly/offers.ts';
import type { Table } from '../../../games/monopoly/table.ts';
import {
  faceValueOf,
  isBrokenUp,
  isCompleted,
  isNearlyCompleted,
  setChanges,
} from '../../../games/monopoly/trade-effects.ts';
import { afterDeedAction, afterTrade } from '../../../games/monopoly/what-if.ts';
import { advise, approximately } from '../shared/hints.ts';
import { cashOf } from '../shared/position.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';
import { reserveOf } from './heuristics.ts';
import { CASH_STEP } from './offers.ts';

/** How far beyond the other side's cash a price is looked for. */
const PRICE_RANGE = 10_000;

/** Accepts an open offer, or turns it down. A person is told why, and gets a counter-offer if some price would do. */
export function answerOpenOffer(strategy: Strategy, table: Table, open: OpenOffer): MonopolyAdvice {
  const { offer, isQuestion } = open;
  const gain = gainFrom(strategy, table, offer);
  const accept = answerTo(open, 'accept');
  const verdict = (action: MonopolyAction): MonopolyAdvice =>
    advise(action, () => [`${action === accept ? 'Accept' : 'Reject'}: ${describeGain(table, offer, gain)}.`]);
  const isWanted = !isQuestion && gain > 0;
  if (isWanted && checkAction(table, offer.to, accept).ok) return verdict(accept);
  const reject = (objection?: Objection): MonopolyAdvice => verdict({ ...answerTo(open, 'reject'), objection });
  // An offer with an objection is a bot's own counter, and two bots that play for people would haggle for ever.
  if (at(table.players, offer.from).bot || isCounter(open)) return reject();
  if (isWanted) return reject({ reason: 'debt' });

  const objection = { reason: reasonAgainst(table, offer) };
  const price = lowestPrice(strategy, table, offer);
  const hasGoods = !isEmptySide(withPrice(offer, 0).get);
  if (price === null || (!hasGoods && price >= 0)) return reject(objection);
  if (price > cashOf(table, offer.from)) return reject({ ...objection, price });
  const { to, give, get } = reversed(withPrice(offer, price));
  const counter: MonopolyAction = { type: 'offer', to, give, get, objection };
  return checkAction(table, offer.to, counter).ok ? verdict(counter) : reject({ reason: 'debt' });
}

/** What a strategy makes of a trade for the seat that would receive it, as a hint. */
export function judgeTrade(strategy: Strategy, table: Table, offer: Offer): string {
  const gain = gainFrom(strategy, table, offer);
  return `${gain > 0 ? 'A good' : 'A poor'} deal: ${describeGain(table, offer, gain)}.`;
}

/** Whether a move would make one of the seat's own standing offers lapse. */
export function spoilsOffer(table: Table, seat: number, action: MonopolyAction): boolean {
  return (
    'square' in action &&
    table.offers.some(
      ({ offer }) =>
        offer.from === seat &&
        (deedsIn(offer).includes(action.square) || !checkTerms(afterDeedAction(table, seat, action), offer).ok),
    )
  );
}

function gainFrom(strategy: Strategy, table: Table, offer: Offer): number {
  return cashOf(afterTrade(table, offer), offer.to) < 0
    ? Number.NEGATIVE_INFINITY
    : strategy.valueOfOffer(table, offer);
}

function describeGain(table: Table, offer: Offer, gain: number): string {
  if (Number.isFinite(gain))
    return `counting sets and rent, you ${gain > 0 ? 'gain' : 'lose'} ${approximately(table, Math.abs(gain))}`;
  return `the interest would put you ${money(table, -cashOf(afterTrade(table, offer), offer.to))} in debt`;
}

/** The least cash for which the receiver would make a trade. It is negative if they would pay, and null if none would do. */
function lowestPrice(strategy: Strategy, table: Table, offer: Offer): number | null {
  const isEnough = (steps: number): boolean => gainFrom(strategy, table, withPrice(offer, steps * CASH_STEP)) > 0;
  let low = -Math.floor(cashOf(table, offer.to) / CASH_STEP) - 1;
  let high = Math.ceil((cashOf(table, offer.from) + PRICE_RANGE) / CASH_STEP);
  if (!isEnough(high)) return null;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (isEnough(middle)) high = middle;
    else low = middle;
  }
  return high * CASH_STEP;
}

/** The weightiest of the things that every level counts against a trade. */
function reasonAgainst(table: Table, offer: Offer): Objection['reason'] {
  const { from, to, give, get } = offer;
  const after = afterTrade(table, offer);
  const theirs = setChanges(table, offer, from);
  if (theirs.some(isCompleted)) return 'rival-set';
  if (setChanges(table, offer, to).some(isBrokenUp)) return 'own-set';
  if (theirs.some(isNearlyCompleted)) return 'near-set';
  const isShort = cashOf(after, to) < Math.min(cashOf(table, to), reserveOf(after, to));
  return isShort && faceValueOf(table, give) >= faceValueOf(table, get) ? 'cash' : 'value';
}
