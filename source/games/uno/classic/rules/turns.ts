import type { Card } from '../../card.ts';
import { penaltyOf } from '../model/deck.ts';
import { playerCount, seatAfter, type UnoTable } from '../model/view.ts';
import type { Dealer } from './dealer.ts';

/** Gives the turn to the player after a seat. */
export function passTurn({ table }: Dealer, from: number): void {
  table.turn = seatAfter(table, from);
  table.phase = { kind: 'play' };
}

/** Gives the turn to the player after a seat that loses its own. */
export function skip(dealer: Dealer, seat: number): void {
  dealer.events.push({ type: 'skipped', seat });
  passTurn(dealer, seat);
}

/** Turns the direction of play. */
export function reverse({ table, events }: Dealer): void {
  table.direction = table.direction === 1 ? -1 : 1;
  events.push({ type: 'reversed' });
}

/** Lets a card act on the player after a seat. `stacked` is the penalty that the card passes on. */
export function actOnNext(dealer: Dealer, seat: number, card: Card, stacked: number): void {
  const { table } = dealer;
  if (card.value === 'reverse') reverse(dealer);
  const next = seatAfter(table, seat);
  if (card.value === 'skip' || (card.value === 'reverse' && playerCount(table) === 2)) skip(dealer, next);
  else if (penaltyOf(card) === 0) passTurn(dealer, seat);
  else {
    const cards = stacked + penaltyOf(card);
    const challengeable = card.value === 'wild4' && stacked === 0 && table.rules.challenges ? seat : null;
    // With stacking the victim is asked even without an answer in hand, or the table would learn that they lack one.
    if (challengeable !== null || table.rules.stacking) {
      table.turn = next;
      table.phase = { kind: 'penalty', cards, challengeable };
    } else {
      dealer.penalise(next, cards);
      skip(dealer, next);
    }
  }
}

/** Whether another turn has begun. After a Skip between two players it is the same seat's, but a 7's swap is not one. */
export function isNewTurn(before: UnoTable, now: UnoTable): boolean {
  return before.turn !== now.turn || (before.discards.peek() !== now.discards.peek() && now.phase.kind !== 'swap');
}
