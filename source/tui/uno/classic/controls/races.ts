import type { UnoAction } from '../../../../games/uno/classic/model/actions.ts';
import type { UnoEvent } from '../../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../../games/uno/classic/model/view.ts';
import { canCatch, checkCard, checkUnoAction } from '../../../../games/uno/classic/rules/checks.ts';
import { firstSeatIn, type LogEntry } from '../../../../match/history.ts';
import type { MatchSnapshot } from '../../../../match/snapshot.ts';
import type { SeenView } from '../../../play/use-move-animation.ts';

/**
 * The events of the moves that opponents have just made, and the state of the game before those moves. The earlier
 * state is kept because a player may press a key before noticing that the game has changed.
 */
export interface RivalMoves {
  readonly before: UnoView;
  readonly events: readonly LogEntry<UnoEvent>[];
}

/**
 * Returns the events of all moves made since `before`, the game state that was previously on screen. Returns null
 * unless an opponent made the first of those moves.
 */
export function rivalMovesSince(before: SeenView<UnoView>, { log, view }: MatchSnapshot<UnoView>): RivalMoves | null {
  const events = log.slice(before.moveNumber + 1).flat();
  const actor = firstSeatIn(events);
  const isByOthers = actor !== null && actor !== view.seat && before.view.seat === view.seat;
  return isByOthers ? { before: before.view, events } : null;
}

/** Returns whether an action would have succeeded in the view shown before, but not since an opponent's move. */
export function hasLostRace(action: UnoAction, before: UnoView, now: UnoView): boolean {
  const stands = (view: UnoView): boolean =>
    action.type === 'catch'
      ? canCatch(view.table, view.seat)
      : (action.type === 'play' ? checkCard(view, action.index) : checkUnoAction(view, action)).ok;
  return (action.type !== 'play' || before.hand === now.hand) && stands(before) && !stands(now);
}
