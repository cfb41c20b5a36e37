// One-step lookahead: the table as a move would leave it, by the engine's own rules.

import type { DeedAction } from './actions.ts';
import { Banker } from './banker.ts';
import type { Offer } from './effects.ts';
import { manageDeed } from './phases/portfolio.ts';
import { buyDeed } from './phases/purchase.ts';
import { accept } from './phases/trade.ts';
import type { Table } from './table.ts';

/** None of these moves throws dice, so any generator will do. */
const NO_DICE = [1, 0, 0, 0];

/** The table as it would be after a seat builds, sells, mortgages or lifts. */
export function afterDeedAction(table: Table, seat: number, action: DeedAction): Table {
  return simulate(table, (banker) => manageDeed(banker, seat, action));
}

/** The table as it would be after a seat buys a deed from the bank. Its cash may be below zero. */
export function afterPurchase(table: Table, seat: number, square: number, price: number): Table {
  return simulate(table, (banker) => buyDeed(banker, seat, square, price));
}

/** The table as it would be after a trade and the interest on its mortgages. Cash may be below zero. */
export function afterTrade(table: Table, offer: Offer): Table {
  return simulate(table, (banker) => {
    banker.table.agenda = [];
    accept(banker, offer);
    for (const effect of banker.table.agenda) if (effect.kind === 'pay') banker.pay(effect);
  });
}

function simulate(table: Table, change: (banker: Banker) => void): Table {
  const banker = new Banker({ table, chance: [], community: [], random: NO_DICE });
  change(banker);
  return banker.table;
}
