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
  // Debts are recomputed after the trade, which may change the rent of the square that the debtor is about to reach.
  const owed = sum(certainDebts(after, seat), (amount) => amount);
  const raisable = maxPayment(after, seat);
  // A jail card has no net worth, but a creditor would inherit the card, so it is valued at the jail fine.
  const cardsLost = Math.max(0, give.cards - get.cards) * table.rules.jailFine;
  const worthLost = worthOf(table, seat) - worthOf(after, seat) + cardsLost;
  // A bankrupt player's assets go to the creditor of the first unpayable debt, and a trade's mortgage interest is paid
  // before any debt. So the debtor must still be able to pay the debts that were payable before the trade.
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

/** Returns the total of the debts that some cash can pay in full, in order, stopping at the first that it cannot. */
function payablePart(debts: readonly number[], cash: number): number {
  let paid = 0;
  for (const amount of debts) {
    if (paid + amount > cash) break;
    paid += amount;
  }
  return paid;
}
