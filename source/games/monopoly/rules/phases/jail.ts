import { at } from '../../../../core/lists.ts';
import { payment } from '../../model/effects.ts';
import type { Banker } from '../banker.ts';
import { MAX_JAIL_ROLLS } from '../rules.ts';

/** Locks a player up, without passing GO. It ends their rolling. */
export function sendToJail(banker: Banker, seat: number, cause: 'sent' | 'doubles'): void {
  const jail = banker.table.squares.findIndex(({ role }) => role === 'jail');
  banker.setPlayer(seat, banker.player(seat).imprison(jail));
  banker.table.mayRoll = false;
  banker.events.push({ type: 'jailed', seat, square: jail, cause });
}

/** Lets a player out. */
export function release(banker: Banker, seat: number, by: 'fine' | 'card' | 'double'): void {
  banker.setPlayer(seat, banker.player(seat).release());
  banker.events.push({ type: 'released', seat, by });
}

/** Pays the fine, which may become a debt, and then lets the player out. */
export function payFine(banker: Banker, seat: number): void {
  banker.schedule([payment(seat, null, banker.table.rules.jailFine, 'fine'), { kind: 'release', seat }]);
}

/** Spends a jail card. */
export function spendJailCard(banker: Banker, seat: number): void {
  const player = banker.player(seat);
  banker.returnJailCard(at(player.jailCards, 0));
  banker.setPlayer(seat, player.withJailCards(player.jailCards.slice(1)));
  release(banker, seat, 'card');
}

/** Settles a roll made in jail: a double frees the player, and the third failure costs the fine. */
export function rollInJail(banker: Banker, seat: number, steps: number, isDouble: boolean): void {
  const player = banker.player(seat).failRoll();
  if (!isDouble && player.jailRolls < MAX_JAIL_ROLLS) {
    banker.setPlayer(seat, player);
    banker.events.push({ type: 'stayed', seat });
    return;
  }
  banker.schedule([{ kind: 'move', seat, steps, surcharge: null }]);
  if (isDouble) release(banker, seat, 'double');
  else payFine(banker, seat);
}
