import { at, sum } from '../../../../core/lists.ts';
import { isInHand, teamOf } from '../../../../games/uno/classic/model/seats.ts';
import type { UnoTable, UnoView } from '../../../../games/uno/classic/model/view.ts';

/** Returns each seat's chance to win the hand that is being played, from the numbers of cards that everyone can see. */
export function handChances({ table, handSizes }: UnoView): number[] {
  const odds = handSizes.map((size, seat) => (isInHand(table, seat) ? Math.max(1, size) ** -exponentAt(table) : 0));
  const total = sum(odds, (one) => one);
  return odds.map((one) => one / total);
}

/** Returns the chance that a seat or its partner wins, given the chance of each seat. */
export function sideChance(chances: readonly number[], { table }: UnoView, seat: number): number {
  return sum(teamOf(table, seat), (member) => at(chances, member));
}

/**
 * Returns the power of its number of cards with which a seat's odds fall, as fitted to games of bots. A lead counts for
 * less between two, who can aim every card at each other, and for little in No Mercy, where hands change owners.
 */
function exponentAt({ rules, names }: UnoTable): number {
  return rules.deck === 'no-mercy' ? 0.15 : Math.min(1, 0.05 + names.length / 4);
}
