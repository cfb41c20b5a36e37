import { money } from '../../core/text.ts';
import type { EffectOf } from '../../games/monopoly/effects.ts';
import { deedAt } from '../../games/monopoly/squares/buyable-square.ts';
import type { Table } from '../../games/monopoly/table.ts';
import { advise } from './hints.ts';
import { cashOf } from './holdings.ts';
import { mortgageSpare } from './raising.ts';
import type { Move } from './style.ts';

/** A raise is about this share of what the deed will fetch, which ends an auction within a few rounds of bidding. */
const RAISE = 1 / 6;

/** Bids are round numbers, and a smaller raise than this is not worth everyone's time. */
const ROUND = 5;

/** Raises the bid by a jump, as far as a limit, or else passes. */
export function bidUpTo(table: Table, seat: number, { square, bid }: EffectOf<'auction'>, limit: number): Move {
  const { price, mortgageValue } = deedAt(table.squares, square);
  const jump = Math.max(mortgageValue, bid + Math.max(ROUND, RAISE * Math.max(price, bid, limit / 2)));
  const amount = Math.min(Math.ceil(jump / ROUND), Math.floor(limit / ROUND)) * ROUND;
  const most = money(Math.max(0, Math.floor(limit)));
  const pass = advise({ type: 'pass' }, () => [`Pass: with your cash, it is not wise to bid more than ${most}.`]);
  if (amount <= bid) return pass;
  if (amount > cashOf(table, seat)) return mortgageSpare(table, seat, amount, 'to bid') ?? pass;
  return advise({ type: 'bid', amount }, () => [`Bid ${money(amount)}: the deed is worth up to ${most} to you.`]);
}
