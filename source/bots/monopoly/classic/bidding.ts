// Bidding for Monopoly bots: jump bidding in an ascending auction, up to a reservation price.

import type { EffectOf } from '../../../games/monopoly/model/effects.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { deedAt } from '../../../games/monopoly/squares/buyable-square.ts';
import { advise } from '../shared/hints.ts';
import { cashOf } from '../shared/position.ts';
import type { MonopolyAdvice } from '../strategy.ts';
import { mortgageOutsideSets } from './raising-cash.ts';

/** A bot raises by about this fraction of the deed's likely price, so that auctions end within a few rounds. */
const RAISE_SHARE = 1 / 6;

/** A bot's bids are multiples of this amount, because smaller raises would make auctions tedious. */
const BID_STEP = 5;

/** Returns a bot's move in an auction: a jump bid of at most `limit`, a mortgage to fund the bid, or a pass. */
export function bidUpTo(
  table: Table,
  seat: number,
  { square, bid }: EffectOf<'auction'>,
  limit: number,
): MonopolyAdvice {
  const { price, mortgageValue } = deedAt(table.squares, square);
  const jump = Math.max(mortgageValue, bid + Math.max(BID_STEP, RAISE_SHARE * Math.max(price, bid, limit / 2)));
  const amount = Math.min(Math.ceil(jump / BID_STEP), Math.floor(limit / BID_STEP)) * BID_STEP;
  const most = (): string => money(table, Math.max(0, Math.floor(limit)));
  const pass = advise({ type: 'pass' }, () => [`Pass: with your cash, it is not wise to bid more than ${most()}.`]);
  if (amount <= bid) return pass;
  if (amount > cashOf(table, seat)) return mortgageOutsideSets(table, seat, amount, 'to bid') ?? pass;
  return advise({ type: 'bid', amount }, () => [`Bid up to ${most()}: the deed is worth that much to you.`]);
}
