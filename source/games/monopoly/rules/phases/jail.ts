import { at } from '../../../../core/lists.ts';
import { payment } from '../../model/effects.ts';
import type { Banker } from '../banker.ts';
import { isLastJailRoll } from '../rule-sets.ts';

/** Sends a player to jail without passing GO, and cancels any further roll or Advance in their turn. */
export function sendToJail(banker: Banker, seat: number, cause: 'sent' | 'doubles'): void {
  const jail = banker.table.squares.findIndex(({ role }) => role === 'jail');
  banker.setPlayer(seat, banker.player(seat).imprison(jail));
  banker.table.mayRoll = false;
  banker.table.agenda = banker.table.agenda.filter(({ kind }) => kind !== 'advance');
  banker.events.push({ type: 'jailed', seat, square: jail, cause });
}

/** Releases a player from jail. */
export function releaseFromJail(banker: Banker, seat: number, by: 'fine' | 'card' | 'double'): void {
  banker.setPlayer(seat, banker.player(seat).release());
  banker.events.push({ type: 'released', seat, by });
}

/** Schedules the payment of the jail fine, which may become a debt, followed by the player's release. */
export function payFine(banker: Banker, seat: number): void {
  banker.schedule([payment(seat, null, banker.table.rules.jailFine, 'fine'), { kind: 'release', seat }]);
}

/** Uses a player's Get Out of Jail Free card, and returns the card to its deck. */
export function spendJailCard(banker: Banker, seat: number): void {
  const player = banker.player(seat);
  banker.returnJailCard(at(player.jailCards, 0));
  banker.setPlayer(seat, player.withJailCards(player.jailCards.slice(1)));
  releaseFromJail(banker, seat, 'card');
}

/** Applies a roll made in jail: a double frees the player, and the last failed roll makes them pay the fine. */
export function rollInJail(banker: Banker, seat: number, steps: number, isDouble: boolean): void {
  const player = banker.player(seat);
  if (!isDouble && !isLastJailRoll(banker.table.rules, player)) {
    banker.setPlayer(seat, player.failRoll());
    banker.events.push({ type: 'stayed', seat });
    return;
  }
  banker.schedule([{ kind: 'move', seat, steps, surcharge: null }]);
  if (isDouble) releaseFromJail(banker, seat, 'double');
  else payFine(banker, seat);
}
