import { useEffect } from 'react';
import { formatMonopolyAction } from '../../../games/monopoly/model/actions.ts';
import type { MonopolyView } from '../../../games/monopoly/model/table.ts';
import { routineMove } from '../../../games/monopoly/rules/routine-moves.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';

/**
 * Has the lobby make a move that needs no decision, such as ending the turn, after any animation and a short pause. A
 * turn is not ended while `isBusy`, when the player is looking at another page or square. Returns whether such a move
 * is about to be made.
 */
export function useRoutineMove(
  { snapshot, player }: PlayAreaProps<MonopolyView>,
  isBusy: boolean,
  isAnimating: boolean,
): boolean {
  const { view, log, isMyTurn, moveNumber } = snapshot;
  const action = isMyTurn ? routineMove(view, log, player.settings.autoEndTurn && !isBusy) : null;
  const due = action === null || isAnimating ? null : formatMonopolyAction(action);
  const { send } = player;
  useEffect(() => {
    if (due === null) return undefined;
    send({ type: 'move-after-pause', move: due, moveNumber });
    return () => send({ type: 'move-after-pause', move: null, moveNumber });
  }, [due, moveNumber, send]);
  return action !== null;
}
