// Bidding for Monopoly bots: jump bidding in an ascending auction, up to a reservation price.

import { at } from '../../../core/lists.ts';
import type { EffectOf } from '../../../games/monopoly/model/effects.ts';
import { maxPayment } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import { opponentsOf } from '../../../games/monopoly/model/seats.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { type BuyableSquare, deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { AT_LIST_PRICE, advise } from '../shared/hints.ts';
import { cashOf, completesSet, fundsOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { adviseRaisingCash, firstStepToRaiseCash, mortgageOutsideSets } from './raising-cash.ts';

/** A bot raises by about this fraction of the deed's likely price, so that auctions end within a few rounds. */
const RAISE_SHARE = 1 / 6;

/** A bot's bids are multiples of this amount, because smaller raises would make auctions tedious. */
const BID_STEP = 5;

/**
 * Returns the most that a bot bids for a deed that it values at `worth`. The bank lends the mortgage value at once, so
 * a bot bids that much even if it must sell houses, unless another bot can do so without. That guards against a
 * person who sends deeds to auction, and so a hint or a stand-in does not do it with a person's houses.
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
  const mustRaise =
    at(table.players, seat).bot && funds < mortgageValue && maxPayment(table, seat) >= mortgageValue && !isCovered();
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
    const set = limit > price ? describeSetAtStake(table, seat, deedAt(table.squares, auction.square)) : null;
    const usual = limit === price ? AT_LIST_PRICE : 'until then, the deed does more for you than the cash';
    return [
      `Bid up to ${most()}: ${set ?? (isAllIn ? 'it is worth all that you can spare' : usual)}.`,
      `Bid up to ${most()}.`,
    ];
  });
}

/** Says whose colour set a deed would complete, which is what makes it worth more than its price, or returns null. */
function describeSetAtStake(table: Table, seat: number, deed: BuyableSquare): string | null {
  if (completesSet(table, seat, deed)) return 'it completes your set';
  const opponent = opponentsOf(table, seat).find((other) => completesSet(table, other, deed));
  return opponent === undefined ? null : `it would complete ${at(table.players, opponent).name}'s set`;
}
