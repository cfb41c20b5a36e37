import { at } from '../../../../core/lists.ts';
import { indexInHand } from '../../card.ts';
import type { UnoAction } from '../model/actions.ts';
import type { UnoState } from '../model/state.ts';
import { type UnoView, waitingSeats } from '../model/view.ts';
import { canCatch, canJumpInWith } from './checks.ts';

/** Returns the seats that could catch a missed Uno call or jump in now, in turn order after the current player. */
export function seatsToReact({ table, hands }: UnoState): number[] {
  if (table.exposed === null && !table.rules.jumpIn) return [];
  return waitingSeats(table).filter(
    (seat) => canCatch(table, seat) || at(hands, seat).some((card) => canJumpInWith(card, table)),
  );
}

/**
 * Translates an action that was chosen in an earlier view to the current view, or returns null if it does not apply any
 * more. A play needs the same top card, and follows its card to a new index in the hand. A catch or a late call needs
 * the same player to have missed calling Uno. Any other action needs the same top card and phase.
 */
export function rebaseUnoAction(action: UnoAction, before: UnoView, now: UnoView): UnoAction | null {
  const [old, table] = [before.table, now.table];
  if (action.type === 'resign') return action;
  if (old.sheet.length !== table.sheet.length) return null;
  if (action.type === 'catch' || action.type === 'uno') return old.exposed === table.exposed ? action : null;
  if (old.discards.peek() !== table.discards.peek()) return null;
  if (action.type !== 'play') return old.phase === table.phase ? action : null;
  const card = at(before.hand, action.index);
  // If the hand has changed, a Wild Draw Four could have become a bluff without its player knowing.
  if (card.value === 'wild4' && before.hand !== now.hand) return null;
  const index = indexInHand(now.hand, card);
  return index < 0 ? null : { ...action, index, uno: action.uno && now.hand.length === 2 };
}
