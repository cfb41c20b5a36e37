import { at, sum } from '../../../core/lists.ts';
import { OK, type Result, refuse } from '../../../core/result.ts';
import type { Offer } from '../model/effects.ts';
import { maxPayment, worthOf } from '../model/holdings.ts';
import { money } from '../model/money.ts';
import type { Table } from '../model/table.ts';
import { afterAdvance, afterLanding, afterTrade } from '../rules/what-if.ts';
import { reverseOffer } from './offers.ts';

/**
 * Checks that neither player in a trade is cheating someone that they owe money to. A player in debt may make a trade
 * that leaves them able to pay everything they owe. Any other trade must not lower the debtor's net worth, and must not
 * change which creditor would get the debtor's assets in a bankruptcy.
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
  // The debts can include rent on a square that the player is about to move to, as when they must first pay the jail
  // fine. The trade may change who owns that square, so work out the debts again as they would be after the trade.
  const owed = sum(certainDebts(after, seat), (amount) => amount);
  const raisable = maxPayment(after, seat);
  // A Get Out of Jail Free card adds no net worth, but a creditor would inherit it, so value it at the jail fine.
  const cardsLost = Math.max(0, give.cards - get.cards) * table.rules.jailFine;
  const worthLost = worthOf(table, seat) - worthOf(after, seat) + cardsLost;
  // Debts are paid in order, and the first creditor who cannot be paid gets the bankrupt player's assets. A player who
  // receives a mortgaged deed pays the bank interest before any other debt, which could leave an earlier creditor
  // unpaid. To prevent that, the debtor must still be able to pay each debt that they could pay before the trade.
  const earlierShortfall = payablePart(debts, maxPayment(table, seat)) - raisable;
  const missing = Math.min(owed - raisable, Math.max(worthLost, earlierShortfall));
  if (missing <= 0) return OK;
  const { name } = at(table.players, seat);
  return refuse(
    `${name} owes ${money(table, owed)}, so this trade must bring them at least ${money(table, missing)} more`,
  );
}

/**
 * Returns the amounts that a player is certain to have to pay, in order. Besides current debts, these include the rent
 * or tax on a square that the player is about to move to, as after the jail fine or in the middle of an Advance.
 */
function certainDebts(table: Table, seat: number): number[] {
  return table.agenda.flatMap((effect) => {
    if (effect.kind === 'pay') return effect.from === seat ? [effect.amount] : [];
    if ((effect.kind !== 'move' && effect.kind !== 'advance') || effect.seat !== seat) return [];
    const landed = effect.kind === 'move' ? afterLanding(table, effect) : afterAdvance({ ...table, agenda: [effect] });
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
