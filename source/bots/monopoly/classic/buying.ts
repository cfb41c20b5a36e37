// Deed valuation for the hard bot in classic Monopoly. The reservation price is the price at which the bot's win
// probability is the same whether it buys the deed or an opponent does.

import { at, maxBy } from '../../../core/lists.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { afterPurchase } from '../../../games/monopoly/rules/what-if.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { chancesOf, Evaluator } from '../evaluator/evaluator.ts';
import { AT_LIST_PRICE, advise, formatEstimate } from '../shared/hints.ts';
import { budgetFor, cashOf, fundsOf } from '../shared/position.ts';
import { CASH_STEP, lowestPrice } from '../shared/reservation-price.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { mortgageOutsideSets } from './raising-cash.ts';

/** The bot sends a deed to auction, hoping to pay less, when no opponent has this fraction of its price in cash. */
const POOR_OPPONENT_SHARE = 0.7;

/** A hint gives a deed's value only from this multiple of its price. Below that, the rule of thumb decides. */
const CLEAR_BARGAIN = 1.1;

/**
 * Returns the most that a seat should pay for a deed, limited to the cash that it can raise. The result is at least the
 * list price whenever the list price is within the seat's budget.
 */
export function maxPriceFor(table: Table, seat: number, deed: BuyableSquare): number {
  const funds = fundsOf(table, seat);
  const withDeed = chancesAfterSale(table, seat, deed);
  const without = chanceWithout(table, seat, deed);
  const tooDear = lowestPrice((price) => without(price) - at(withDeed(price), seat), 0, funds);
  // The model that estimates win probability was trained on games in which deeds were rarely left unsold, so the model
  // may wrongly favour not buying. The bot is therefore always willing to pay the list price, as far as its budget
  // allows.
  const least = Math.min(deed.price, Math.floor(budgetFor(table, seat, deed)));
  return tooDear === null ? funds : Math.max(0, least, tooDear - CASH_STEP);
}

/** Decides the hard bot's purchase: buy a deed that is worth its price, unless an auction should be cheaper. */
export function decideClassicPurchase(table: Table, seat: number, deed: BuyableSquare): MonopolyAdvice {
  const price = (): string => money(table, deed.price);
  const richest = Math.max(...opponentsOf(table, seat).map((opponent) => fundsOf(table, opponent)));
  const most = maxPriceFor(table, seat, deed);
  const isAllIn = most === fundsOf(table, seat);
  const pass = advise({ type: 'pass' }, () => [
    isAllIn
      ? `Pass: it costs ${price()}, and you can spare only ${money(table, most)}.`
      : `Pass: at ${price()}, you are better off with the cash.`,
  ]);
  if (most < deed.price) return pass;
  if (
    table.rules.auctions &&
    richest < POOR_OPPONENT_SHARE * deed.price &&
    deed.ownedInSet(table.squares, null) === deed.set.length
  ) {
    return advise({ type: 'pass' }, () => [
      `Pass and bid for it: no opponent can spare more than ${money(table, richest)}.`,
    ]);
  }
  if (deed.price > cashOf(table, seat)) return mortgageOutsideSets(table, seat, deed.price, 'to buy') ?? pass;
  return advise({ type: 'buy' }, () => {
    if (isAllIn) return ['Buy: it is worth all that you can spare.'];
    if (most < CLEAR_BARGAIN * deed.price) return [`Buy: ${AT_LIST_PRICE}.`];
    return [`Buy: it is worth ${formatEstimate(table, most)} to you, and costs ${price()}.`];
  });
}

function chancesAfterSale(table: Table, buyer: number, { index }: BuyableSquare): (price: number) => number[] {
  const evaluator = new Evaluator(afterPurchase(table, buyer, index, 0));
  return (amount) => evaluator.chances({ from: buyer, to: null, amount });
}

/**
 * Returns a seat's win probability as a function of the price at which it stops bidding. The deed is assumed to go to
 * the opponent who gains most from it, or to stay with the bank if no opponent can bid.
 */
function chanceWithout(table: Table, seat: number, deed: BuyableSquare): (price: number) => number {
  const now = chancesOf(table);
  const phase = phaseOf(table);
  const bidders = opponentsOf(table, seat)
    .filter((opponent) => (phase.kind === 'auction' ? phase.bidders.includes(opponent) : table.rules.auctions))
    .map((opponent) => ({
      opponent,
      funds: fundsOf(table, opponent),
      chancesAt: chancesAfterSale(table, opponent, deed),
    }));
  const keenest = maxBy(bidders, ({ opponent, chancesAt }) => at(chancesAt(deed.price), opponent) - at(now, opponent));
  return (price) => at(keenest?.chancesAt(Math.min(price, keenest.funds)) ?? now, seat);
}
