import { at } from '../../../../core/lists.ts';
import { placeInHand } from '../../card.ts';
import type { UnoAction } from '../model/actions.ts';
import type { UnoState } from '../model/state.ts';
import { type UnoView, waitingSeats } from '../model/view.ts';
import { canCatch, canJumpInWith } from './checks.ts';

/** The seats that could catch or jump in now, in the order of play from the one whose turn it is. */
export function seatsToReact({ table, hands }: UnoState): number[] {
  if (table.exposed === null && !table.rules.jumpIn) return [];
  return waitingSeats(table).filter(
    (seat) => canCatch(table, seat) || at(hands, seat).some((card) => canJumpInWith(card, table)),
  );
}

/**
 * An action from an earlier view, as it must be spelt now. A card answers the top card, and stays the same card however
 * the hand has changed. A catch or a call answers an omission, and any other move the question that was being asked.
 */
export function rebaseUnoAction(action: UnoAction, before: UnoView, now: UnoView): UnoAction | null {
  const [old, table] = [before.table, now.table];
  if (action.type === 'resign') return action;
  if (old.sheet.length !== table.sheet.length) return null;
  if (action.type === 'catch' || action.type === 'uno') return old.exposed === table.exposed ? action : null;
  if (old.discards.peek() !== table.discards.peek()) return null;
  if (action.type !== 'play') return old.phase === table.phase ? action : null;
  const card = at(before.hand, action.index);
  // With cards that its player has not seen, it could have become a bluff.
  if (card.value === 'wild4' && before.hand !== now.hand) return null;
  const index = placeInHand(now.hand, card);
  return index < 0 ? null : { ...action, index, uno: action.uno && now.hand.length === 2 };
}
