import type { UnoAction } from '../../../games/uno/classic/model/actions.ts';
import type { UnoEvent } from '../../../games/uno/classic/model/events.ts';
import type { UnoView } from '../../../games/uno/classic/model/view.ts';
import { checkCard, checkUnoAction } from '../../../games/uno/classic/rules/checks.ts';
import { firstSeatIn, type LogEntry } from '../../../match/history.ts';
import type { MatchSnapshot } from '../../../match/snapshot.ts';
import type { SeenView } from '../../play/use-move-animation.ts';

/** What others have just done. A key that comes now may have been meant for the screen before it. */
export interface Overtaking {
  readonly before: UnoView;
  readonly events: readonly LogEntry<UnoEvent>[];
}

/** The latest change of the screen, if another player's move began it. */
export function overtakingSince(before: SeenView<UnoView>, { log, view }: MatchSnapshot<UnoView>): Overtaking | null {
  const events = log.slice(before.moveNumber + 1).flat();
  const actor = firstSeatIn(events);
  const isByOthers = actor !== null && actor !== view.seat && before.view.seat === view.seat;
  return isByOthers ? { before: before.view, events } : null;
}

/** Whether a move would have stood on the screen before, and no longer does. */
export function hasLostRace(action: UnoAction, before: UnoView, now: UnoView): boolean {
  const stands = (view: UnoView): boolean =>
    (action.type === 'play' ? checkCard(view, action.index) : checkUnoAction(view, action)).ok;
  return (action.type !== 'play' || before.hand === now.hand) && stands(before) && !stands(now);
}
