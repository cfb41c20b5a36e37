import { dequal } from 'dequal';
import { at } from '../../../../core/lists.ts';
import { indexInHand } from '../../card.ts';
import type { UnoAction } from '../model/actions.ts';
import { isDrawingWild, leavesOne } from '../model/card-effects.ts';
import { waitingSeats } from '../model/seats.ts';
import type { UnoState } from '../model/state.ts';
import type { UnoView } from '../model/view.ts';
import { canCatch, canJumpInWith } from './checks.ts';

/** Returns the seats that could catch a missed Uno call or jump in now, in turn order after the current player. */
export function seatsToReact({ table, hands }: UnoState): number[] {
  if (table.exposed === null && !table.rules.jumpIn) return [];
  return waitingSeats(table).filter(
    (seat) => canCatch(table, seat) || at(hands, seat).some((card) => canJumpInWith(card, table)),
  );
}

/**
 * Adapts an Uno action that a player chose before the game changed, or returns null if it has become stale. Playing a
 * card needs the same top card, and the card's index in the hand is updated. A late call of Uno needs the same
 * player to have missed it. So does a catch, which also needs the same top card, so that losing a race never makes a
 * catch false. Any other action needs the same top card and phase.
 */
export function rebaseUnoAction(action: UnoAction, before: UnoView, now: UnoView): UnoAction | null {
  const [old, table] = [before.table, now.table];
  if (action.type === 'resign') return action;
  if (old.sheet.length !== table.sheet.length) return null;
  const ifStillExposed = old.exposed === table.exposed ? action : null;
  if (action.type === 'uno') return ifStillExposed;
  // The size of the pile tells a card from an identical one that was played on top of it.
  if (before.discardPileSize !== now.discardPileSize || !dequal(old.discards.peek(), table.discards.peek()))
    return null;
  if (action.type === 'catch') return ifStillExposed;
  if (action.type !== 'play') return dequal(old.phase, table.phase) ? action : null;
  const card = at(before.hand, action.index);
  // Playing a drawing wild is a bluff if the player holds a card of the current colour. If the player's hand has
  // changed since they chose the move, they may now hold such a card without knowing it, so discard the move.
  if (isDrawingWild(card) && !dequal(before.hand, now.hand)) return null;
  const index = indexInHand(now.hand, card);
  return index < 0 ? null : { ...action, index, uno: action.uno && leavesOne(now.hand, index) };
}
