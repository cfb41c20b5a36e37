// How `hard` prices a deed in classic games: its chance to win if it buys, against its chance if a rival does.

import { at, maxBy } from '../../../core/lists.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { rivalsOf } from '../../../games/monopoly/model/seats.ts';
import { phaseOf, type Table } from '../../../games/monopoly/model/table.ts';
import { afterPurchase } from '../../../games/monopoly/rules/what-if.ts';
import type { BuyableSquare } from '../../../games/monopoly/squares/buyable-square.ts';
import { chancesOf, Evaluator } from '../evaluator/evaluator.ts';
import { advise, approximately } from '../shared/hints.ts';
import { budgetFor, cashOf, fundsOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { mortgageOutsideSets } from './raising-cash.ts';
import { CASH_STEP, lowestPrice } from './reservation-price.ts';

/** A deed is let go to auction when no rival has this share of its price. */
const POOR_RIVAL_SHARE = 0.7;

/** The most that a deed is worth paying for, within the seat's funds. If it is within its budget, that is never less than its price. */
export function maxPriceFor(table: Table, seat: number, deed: BuyableSquare): number {
  const funds = fundsOf(table, seat);
  const withDeed = chancesAfterSale(table, seat, deed);
  const without = chanceWithout(table, seat, deed);
  const tooDear = lowestPrice((price) => without(price) - at(withDeed(price), seat), 0, funds);
  // The estimate has seen few games in which a deed went unsold, and can take that for a gain.
  const least = Math.min(deed.price, budgetFor(table, seat, deed));
  return tooDear === null ? funds : Math.max(0, least, tooDear - CASH_STEP);
}

/** Buys a deed that is worth its price, unless an auction should bring it for less. */
export function decideClassicPurchase(table: Table, seat: number, deed: BuyableSquare): MonopolyAdvice {
  const price = (): string => money(table, deed.price);
  const richest = Math.max(...rivalsOf(table, seat).map((rival) => cashOf(table, rival)));
  const most = maxPriceFor(table, seat, deed);
  const pass = advise({ type: 'pass' }, () => [
    `Pass: it costs ${price()}, and ${money(table, most)} is the most you should pay.`,
  ]);
  if (most < deed.price) return pass;
  if (
    table.rules.auctions &&
    richest < POOR_RIVAL_SHARE * deed.price &&
    deed.ownedInSet(table.squares, null) === deed.set.length
  ) {
    return advise({ type: 'pass' }, () => [
      `Pass and bid for it: no rival has more than ${money(table, richest)} in cash.`,
    ]);
  }
  if (deed.price > cashOf(table, seat)) return mortgageOutsideSets(table, seat, deed.price, 'to buy') ?? pass;
  return advise({ type: 'buy' }, () => [
    `Buy: it is worth ${approximately(table, most)} to you, and costs ${price()}.`,
  ]);
}

function chancesAfterSale(table: Table, buyer: number, { index }: BuyableSquare): (price: number) => number[] {
  const evaluator = new Evaluator(afterPurchase(table, buyer, index, 0));
  return (amount) => evaluator.chances({ from: buyer, to: null, amount });
}

/** A seat's chance if it stops at a price. The deed then goes to the rival who gains most by it, or stays with the bank. */
function chanceWithout(table: Table, seat: number, deed: BuyableSquare): (price: number) => number {
  const now = chancesOf(table);
  const phase = phaseOf(table);
  const bidders = rivalsOf(table, seat)
    .filter((rival) => (phase.kind === 'auction' ? phase.bidders.includes(rival) : table.rules.auctions))
    .map((rival) => ({ rival, funds: fundsOf(table, rival), chancesAt: chancesAfterSale(table, rival, deed) }));
  const keenest = maxBy(bidders, ({ rival, chancesAt }) => at(chancesAt(deed.price), rival) - at(now, rival));
  return (price) => at(keenest?.chancesAt(Math.min(price, keenest.funds)) ?? now, seat);
}
