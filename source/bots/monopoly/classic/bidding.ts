// Bidding for Monopoly bots: jump bidding in an ascending auction, up to a reservation price.

import { at } from '../../../core/lists.ts';
import type { EffectOf } from '../../../games/monopoly/model/effects.ts';
import { maxPayment } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { AT_LIST_PRICE, advise } from '../shared/hints.ts';
import { cashOf, fundsOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { adviseRaisingCash, firstStepToRaiseCash, mortgageOutsideSets } from './raising-cash.ts';

/** A bot raises by about this fraction of the deed's likely price, so that auctions end within a few rounds. */
const RAISE_SHARE = 1 / 6;

/** A bot's bids are multiples of this amount, because smaller raises would make auctions tedious. */
const BID_STEP = 5;

/**
 * Returns the most that a bot bids for a deed that it values at `worth`. The bank lends the mortgage value at once, so
 * a bot bids that much even if it must sell houses, unless another bot can do so without.
 */
export function highestBid(
  table: Table,
  seat: number,
  { square, bidders }: EffectOf<'auction'>,
  worth: number,
): number {
  const { mortgageValue } = deedAt(table.squares, square);
  const funds = fundsOf(table, seat);
  const isCovered = (): boolean =>
    bidders.some((other) => other !== seat && at(table.players, other).bot && fundsOf(table, other) >= mortgageValue);
  const mustRaise = funds < mortgageValue && maxPayment(table, seat) >= mortgageValue && !isCovered();
  if (mustRaise) return mortgageValue;
  return Math.min(funds, Math.max(mortgageValue, BID_STEP * Math.floor(worth / BID_STEP)));
}

/** Returns a bot's move in an auction for a deed that it values at `worth`: a bid, a step to fund one, or a pass. */
export function decideBid(table: Table, seat: number, auction: EffectOf<'auction'>, worth: number): MonopolyAdvice {
  const { price, mortgageValue } = deedAt(table.squares, auction.square);
  const { bid } = auction;
  const limit = highestBid(table, seat, auction, worth);
  const most = (): string => money(table, limit);
  const funds = fundsOf(table, seat);
  const isAllIn = limit === funds && limit !== mortgageValue;
  if (limit <= bid) {
    return advise({ type: 'pass' }, () => [
      isAllIn ? `Pass: you can spare only ${most()}.` : `Pass: above ${most()}, you are better off with the cash.`,
    ]);
  }
  const jump = bid + Math.max(BID_STEP, RAISE_SHARE * Math.max(price, bid, limit / 2));
  const amount = Math.min(limit, Math.max(mortgageValue, BID_STEP * Math.ceil(jump / BID_STEP)));
  const short = amount - cashOf(table, seat);
  if (short > 0) {
    const mortgage = mortgageOutsideSets(table, seat, amount, 'to bid');
    return mortgage ?? adviseRaisingCash(table, firstStepToRaiseCash(table, seat, amount), short, 'to bid');
  }
  return advise({ type: 'bid', amount }, () => {
    if (limit === mortgageValue) return [`Bid up to ${most()}: the bank would lend you that much on it.`];
    if (limit === price && !isAllIn) return [`Bid up to ${most()}: ${AT_LIST_PRICE}.`, `Bid up to ${most()}.`];
    return [`Bid up to ${most()}: ${isAllIn ? 'it is worth all that you can spare' : 'it is worth that much to you'}.`];
  });
}
