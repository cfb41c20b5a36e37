// The evaluator: a neural network's estimate of each seat's probability of winning classic Monopoly, from public
// information only. Assumes that all seats play equally well.

import { at } from '../../../core/lists.ts';
import { type EffectOf, payment } from '../../../games/monopoly/model/effects.ts';
import { seatsFrom } from '../../../games/monopoly/model/seats.ts';
import { pendingDebts, type Table } from '../../../games/monopoly/model/table.ts';
import { leadersOf } from '../../../games/monopoly/rules/phases/turn.ts';
import { afterBankruptcy, afterPayment } from '../../../games/monopoly/rules/what-if.ts';
import { type Assets, assetsOf } from './assets.ts';
import { type BoardModel, boardModelOf } from './board-model.ts';
import { featuresOf } from './features.ts';
import { predict } from './network.ts';

/** A hypothetical payment between two players, either of whom may be null for the bank. The amount may be negative. */
export type Transfer = Pick<EffectOf<'pay'>, 'from' | 'to' | 'amount'>;

const NO_TRANSFER: Transfer = { from: null, to: null, amount: 0 };

/** Returns each seat's probability of winning classic Monopoly. The probabilities add up to 1. */
export function chancesOf(table: Table): number[] {
  return new Evaluator(table).chances();
}

/** Estimates win probabilities for one position, cheaply enough to try many hypothetical cash payments. */
export class Evaluator {
  /** The seats that are still in the game. */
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

  /**
   * Returns each seat's win probability after a hypothetical payment. Pending debts count as paid, and a debtor who
   * cannot pay counts as bankrupt.
   */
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
    const predicted = predict(this.features(transfer));
    return table.players.map((_player, seat) => predicted[seats.indexOf(seat)] ?? 0);
  }

  /** Returns the neural network's input features for each seat that is still in the game. */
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
    const { creditOutsideSets, creditInSets, buildingRefunds } = at(this.assets, seat);
    return at(cash, seat) + creditOutsideSets + creditInSets + buildingRefunds < 0;
  }
}
