// Each seat's chance to win a classic game, from the open table alone. It takes all seats to play equally well.

import { at } from '../../../core/lists.ts';
import { type EffectOf, payment } from '../../../games/monopoly/model/effects.ts';
import { seatsFrom } from '../../../games/monopoly/model/seats.ts';
import { pendingDebts, type Table } from '../../../games/monopoly/model/table.ts';
import { leadersOf } from '../../../games/monopoly/rules/phases/turn.ts';
import { afterBankruptcy, afterPayment } from '../../../games/monopoly/rules/what-if.ts';
import { type Assets, assetsOf } from './assets.ts';
import { type BoardModel, boardModelOf } from './board-model.ts';
import { featuresOf } from './features.ts';
import { NETWORK, predict } from './network.ts';

/** A payment that is only supposed. Its amount may be negative, and a null party is the bank. */
export type Transfer = Pick<EffectOf<'pay'>, 'from' | 'to' | 'amount'>;

const NO_TRANSFER: Transfer = { from: null, to: null, amount: 0 };

/** Each seat's chance to win. They add up to 1. */
export function chancesOf(table: Table): number[] {
  return new Evaluator(table).chances();
}

/** A table that can be judged again and again, each time as if some cash had changed hands. */
export class Evaluator {
  /** Those who are still in the game. */
  readonly seats: readonly number[];
  private readonly board: BoardModel;
  private readonly assets: readonly Assets[];
  private readonly debts: readonly Transfer[];

  constructor(private readonly table: Table) {
    this.seats = seatsFrom(table, 0);
    this.board = boardModelOf(table);
    this.assets = assetsOf(table, this.board);
    this.debts = pendingDebts(table);
  }

  /** Each seat's chance to win after a transfer. Open debts count as paid, and whoever cannot pay as bankrupt. */
  chances(transfer: Transfer = NO_TRANSFER): number[] {
    const { table, seats, debts } = this;
    if (table.ending !== null) {
      const winners = leadersOf(table);
      return table.players.map((_player, seat) => Number(winners.includes(seat)) / winners.length);
    }
    const debtor = debts[0]?.from ?? null;
    if (debtor !== null && this.isRuined(debtor, this.cashAfter([transfer, at(debts, 0)]))) {
      const paid = afterPayment(table, payment(transfer.from, transfer.to, transfer.amount, 'trade'));
      return chancesOf(afterBankruptcy(paid, debtor));
    }
    const predicted = predict(NETWORK, this.features(transfer));
    return table.players.map((_player, seat) => predicted[seats.indexOf(seat)] ?? 0);
  }

  /** The network's inputs for each of `seats`. */
  features(transfer: Transfer = NO_TRANSFER): number[][] {
    return featuresOf(this.table, this.board, this.seats, this.assets, this.cashAfter([transfer, ...this.debts]));
  }

  private cashAfter(transfers: readonly Transfer[]): number[] {
    return this.table.players.map(({ cash }, seat) => {
      let total = cash;
      for (const { from, to, amount } of transfers) total += amount * (Number(seat === to) - Number(seat === from));
      return total;
    });
  }

  private isRuined(seat: number, cash: readonly number[]): boolean {
    const { spareCredit, setCredit, refunds } = at(this.assets, seat);
    return at(cash, seat) + spareCredit + setCredit + refunds < 0;
  }
}
