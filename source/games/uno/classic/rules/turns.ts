import { isInHand, seatAfter } from '../model/seats.ts';
import type { UnoTable } from '../model/view.ts';
import type { Dealer } from './dealer.ts';

/** Passes the turn to the player after the given seat. */
export function passTurn({ table }: Dealer, from: number): void {
  table.turn = seatAfter(table, from);
  table.phase = { kind: 'play' };
}

/** Skips a seat's turn, and passes the turn to the player after that seat. */
export function skipTurn(dealer: Dealer, seat: number): void {
  if (isInHand(dealer.table, seat)) dealer.events.push({ type: 'skipped', seat });
  passTurn(dealer, seat);
}

/** Reverses the direction of play. */
export function reverseDirection({ table, events }: Dealer): void {
  table.direction = table.direction === 1 ? -1 : 1;
  events.push({ type: 'reversed' });
}

/**
 * Returns whether a new turn began between two states. With two players, a Skip starts a new turn for the same seat.
 * Choosing whose hand to take after a 7, or a colour after a Flip, is part of the same turn.
 */
export function isNewTurn(before: UnoTable, now: UnoTable): boolean {
  const isChoosing = now.phase.kind === 'swap' || now.phase.kind === 'color';
  return before.turn !== now.turn || (before.discards.peek() !== now.discards.peek() && !isChoosing);
}
