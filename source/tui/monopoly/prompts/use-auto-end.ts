import { useEffect } from 'react';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import { monopolyChoices } from '../../../games/monopoly/rules/choices.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';

/**
 * Ends the turn once the player could neither build nor lift a mortgage, unless their settings say otherwise or they are
 * `isBusy` with something else. It waits while a move `isShowing`. Says whether it is about to.
 */
export function useAutoEnd(
  { snapshot, player }: PlayAreaProps<MonopolyView>,
  isBusy: boolean,
  isShowing: boolean,
): boolean {
  const { view, isMyTurn, moveNumber } = snapshot;
  const isEnding =
    player.settings.autoEndTurn &&
    isMyTurn &&
    !isBusy &&
    // A second try often begins just before a trade, which is made at this point of the turn.
    !snapshot.log.at(-1)?.some(({ type }) => type === 'reshuffled') &&
    phaseOf(view.table).kind === 'end' &&
    !monopolyChoices(view).some(({ type }) => type === 'build' || type === 'unmortgage');
  const dueAfter = isEnding && !isShowing ? moveNumber : null;
  const hold = useStableHandler((move: string | null) => player.send({ type: 'move-after-pause', move, moveNumber }));
  useEffect(() => {
    if (dueAfter === null) return undefined;
    hold('end');
    return () => hold(null);
  }, [dueAfter, hold]);
  return isEnding;
}
