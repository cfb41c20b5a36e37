import type { Card } from '../../card.ts';
import { penaltyOf } from '../model/deck.ts';
import { playerCount, seatAfter, type UnoTable } from '../model/view.ts';
import type { Dealer } from './dealer.ts';

/** Passes the turn to the player after the given seat. */
export function passTurn({ table }: Dealer, from: number): void {
  table.turn = seatAfter(table, from);
  table.phase = { kind: 'play' };
}

/** Skips a seat's turn, and passes the turn to the player after that seat. */
export function skipTurn(dealer: Dealer, seat: number): void {
  dealer.events.push({ type: 'skipped', seat });
  passTurn(dealer, seat);
}

/** Reverses the direction of play. */
export function reverseDirection({ table, events }: Dealer): void {
  table.direction = table.direction === 1 ? -1 : 1;
  events.push({ type: 'reversed' });
}

/** Applies a played card's effect to the next player. `stacked` is the draw penalty built up by earlier cards. */
export function applyCardEffect(dealer: Dealer, seat: number, card: Card, stacked: number): void {
  const { table } = dealer;
  if (card.value === 'reverse') reverseDirection(dealer);
  const next = seatAfter(table, seat);
  if (card.value === 'skip' || (card.value === 'reverse' && playerCount(table) === 2)) skipTurn(dealer, next);
  else if (penaltyOf(card) === 0) passTurn(dealer, seat);
  else {
    const cards = stacked + penaltyOf(card);
    const challengeable = card.value === 'wild4' && stacked === 0 && table.rules.challenges ? seat : null;
    // When draw cards can be stacked, the next player is asked to respond even if they have no draw card to stack.
    // Dealing the penalty at once would tell everyone that this player has no such card.
    if (challengeable !== null || table.rules.stacking) {
      table.turn = next;
      table.phase = { kind: 'penalty', cards, challengeable };
    } else {
      dealer.dealPenalty(next, cards);
      skipTurn(dealer, next);
    }
  }
}

/**
 * Returns whether a new turn began between two states. With two players, a Skip starts a new turn for the same seat.
 * Choosing whose hand to take after a 7 is part of the same turn.
 */
export function isNewTurn(before: UnoTable, now: UnoTable): boolean {
  return before.turn !== now.turn || (before.discards.peek() !== now.discards.peek() && now.phase.kind !== 'swap');
}
