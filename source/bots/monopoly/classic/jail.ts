import { at } from '../../../core/lists.ts';
import { deedsOf } from '../../../games/monopoly/model/holdings.ts';
import { money } from '../../../games/monopoly/model/money.ts';
import type { Table } from '../../../games/monopoly/model/table.ts';
import { isLastJailRoll } from '../../../games/monopoly/rules/rule-sets.ts';
import { expectedRent, usualLandings } from '../shared/forecast.ts';
import { advise, formatEstimate } from '../shared/hints.ts';
import type { MonopolyAdvice, Strategy } from '../strategy.ts';

/** Decides whether a jailed player rolls, pays the fine or uses a card. */
export function decideInJail(strategy: Strategy, table: Table, seat: number): MonopolyAdvice {
  if (isLastJailRoll(table.rules, at(table.players, seat))) return leaveJail(table, seat);
  const { cash, jailCards } = at(table.players, seat);
  const rent = (): string => formatEstimate(table, expectedRent(table, seat, usualLandings(table, seat)));
  if (strategy.staysInJail(table, seat)) {
    return advise({ type: 'roll' }, () => [`Roll, and stay if you can: a move outside costs ${rent()} in rent.`]);
  }
  if (jailCards.length > 0) {
    return advise({ type: 'card' }, () => [`Use your card: a move outside costs only ${rent()} in rent.`]);
  }
  return cash >= table.rules.jailFine
    ? advise({ type: 'pay' }, () => [
        `Pay ${money(table, table.rules.jailFine)}: a move outside costs only ${rent()} in rent.`,
      ])
    : advise({ type: 'roll' }, () => [`Roll for a double: you have ${money(table, cash)}, too little for the fine.`]);
}

/** Advises on a stay in jail that ends with this turn in any case, so that only the fine and the dice are at stake. */
function leaveJail(table: Table, seat: number): MonopolyAdvice {
  const { cash, jailCards, hasSpeedDie } = at(table.players, seat);
  const fine = money(table, table.rules.jailFine);
  // The speed die is worth having while an Advance finds deeds, and worth avoiding once it finds only rent.
  const isForSale = deedsOf(table, null).length > 0;
  if (jailCards.length > 0 && (isForSale || !hasSpeedDie))
    return advise({ type: 'card' }, () => [`Use your card: you leave jail this turn anyway, and it saves ${fine}.`]);
  if (hasSpeedDie && isForSale && cash >= table.rules.jailFine)
    return advise({ type: 'pay' }, () => [
      `Pay ${fine}: you then roll the speed die too, and deeds are still for sale.`,
    ]);
  if (jailCards.length === 0)
    return advise({ type: 'roll' }, () => [`Roll: a double saves the ${fine}, which you must otherwise pay anyway.`]);
  return advise({ type: 'roll' }, () => ['Roll, and keep your card: two dice cannot Advance you to more rent.']);
}
