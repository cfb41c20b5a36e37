import { at, sum } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import type { Offer } from '../model/effects.ts';
import { maxPayment, worthOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { afterLanding, afterTrade } from '../rules/what-if.ts';
import { reverseOffer } from './offers.ts';

/**
 * Checks that a trade does not cheat either side's creditors. A player in debt may trade only if they could then pay
 * all their certain debts, or if their assets would be worth no less and would go to the same creditor on bankruptcy.
 */
export function checkCreditors(table: Table, offer: Offer): Result {
  const own = checkDebtor(table, offer);
  return own.ok ? checkDebtor(table, reverseOffer(offer)) : own;
}

function checkDebtor(table: Table, offer: Offer): Result {
  const { from: seat, give, get } = offer;
  const debts = certainDebts(table, seat);
  if (debts.length === 0) return OK;
  const after = afterTrade(table, offer);
  // Recompute a debtor's debts as they would be after the trade, which may change a rent that they are about to owe.
  const owed = sum(certainDebts(after, seat), (amount) => amount);
  const raisable = maxPayment(after, seat);
  // A Get Out of Jail Free card adds no net worth, but a creditor would inherit it, so value it at the jail fine.
  const cardsLost = Math.max(0, give.cards - get.cards) * table.rules.jailFine;
  const worthLost = worthOf(table, seat) - worthOf(after, seat) + cardsLost;
  // After a trade, a debtor must still be able to pay the debts that they could pay before. Otherwise the trade's
  // mortgage interest, which is paid first, could change which creditor goes unpaid and so gets the debtor's assets.
  const earlierShortfall = payablePart(debts, maxPayment(table, seat)) - raisable;
  const missing = Math.min(owed - raisable, Math.max(worthLost, earlierShortfall));
  if (missing <= 0) return OK;
  const { name } = at(table.players, seat);
  return refuse(
    `${name} owes ${money(table, owed)}, so this trade must bring them at least ${money(table, missing)} more`,
  );
}

/** Returns the amounts that a seat is certain to owe, in order: its debts, and the rent or tax of any queued move. */
function certainDebts(table: Table, seat: number): number[] {
  return table.agenda.flatMap((effect) => {
    if (effect.kind === 'pay') return effect.from === seat ? [effect.amount] : [];
    if (effect.kind !== 'move' || effect.seat !== seat) return [];
    const landed = afterLanding(table, effect);
    const salary = at(landed.players, seat).cash - at(table.players, seat).cash;
    return certainDebts(landed, seat).map((amount) => Math.max(0, amount - salary));
  });
}

/** Returns how much is paid if debts are settled in order from `cash`, stopping at the first that it cannot cover. */
function payablePart(debts: readonly number[], cash: number): number {
  let paid = 0;
  for (const amount of debts) {
    if (paid + amount > cash) break;
    paid += amount;
  }
  return paid;
}
