import { at, sum } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import type { Offer } from '../model/effects.ts';
import { maxPayment, worthOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { afterLanding, afterTrade } from '../rules/what-if.ts';
import { reversed } from './offers.ts';

/**
 * Whether a trade is fair to the creditors of both sides. A debtor may make it only if they could then pay all that is
 * already certain, or if their estate is worth no less and would still fall to the same creditor.
 */
export function checkCreditors(table: Table, offer: Offer): Result {
  const own = checkDebtor(table, offer);
  return own.ok ? checkDebtor(table, reversed(offer)) : own;
}

function checkDebtor(table: Table, offer: Offer): Result {
  const { from: seat, give, get } = offer;
  const debts = certainDebts(table, seat);
  if (debts.length === 0) return OK;
  const after = afterTrade(table, offer);
  // The trade may change the rent of the square that the debtor is bound for.
  const owed = sum(certainDebts(after, seat), (amount) => amount);
  const raisable = maxPayment(after, seat);
  // A jail card adds nothing to the score, but a creditor would get it, and it saves the fine.
  const cardsLost = Math.max(0, give.cards - get.cards) * table.rules.jailFine;
  const worthLost = worthOf(table, seat) - worthOf(after, seat) + cardsLost;
  // The estate goes to the creditor of the first debt that cannot be paid, and interest on the trade is due first of all.
  const earlierShortfall = payablePart(debts, maxPayment(table, seat)) - raisable;
  const missing = Math.min(owed - raisable, Math.max(worthLost, earlierShortfall));
  if (missing <= 0) return OK;
  const { name } = at(table.players, seat);
  return refuse(
    `${name} owes ${money(table, owed)}, so this trade must bring them at least ${money(table, missing)} more`,
  );
}

/** The amounts that a seat is bound to pay, in order: its debts, and the rent or tax of a roll that waits behind them. */
function certainDebts(table: Table, seat: number): number[] {
  return table.agenda.flatMap((effect) => {
    if (effect.kind === 'pay') return effect.from === seat ? [effect.amount] : [];
    if (effect.kind !== 'move' || effect.seat !== seat) return [];
    const landed = afterLanding(table, effect);
    const salary = at(landed.players, seat).cash - at(table.players, seat).cash;
    return certainDebts(landed, seat).map((amount) => Math.max(0, amount - salary));
  });
}

/** The total of the debts that some cash pays in full, taken in order up to the first that it does not cover. */
function payablePart(debts: readonly number[], cash: number): number {
  let paid = 0;
  for (const amount of debts) {
    if (paid + amount > cash) break;
    paid += amount;
  }
  return paid;
}
