import { useEffect } from 'react';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import { monopolyChoices } from '../../../games/monopoly/rules/choices.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';

/**
 * Ends the player's turn automatically when they can neither build nor unmortgage, if their settings allow it and they
 * are not busy on another page or square. Waits for any animation first. Returns whether the turn is about to end.
 */
export function useAutoEnd(
  { snapshot, player }: PlayAreaProps<MonopolyView>,
  isBusy: boolean,
  isAnimating: boolean,
): boolean {
  const { view, isMyTurn, moveNumber } = snapshot;
  const isEnding =
    player.settings.autoEndTurn &&
    isMyTurn &&
    !isBusy &&
    // Keep the turn open when a game is retried from this point, since the player may have come back to make a trade.
    !snapshot.log.at(-1)?.some(({ type }) => type === 'reshuffled') &&
    phaseOf(view.table).kind === 'end' &&
    !monopolyChoices(view).some(({ type }) => type === 'build' || type === 'unmortgage');
  const dueAfter = isEnding && !isAnimating ? moveNumber : null;
  const hold = useStableHandler((move: string | null) => player.send({ type: 'move-after-pause', move, moveNumber }));
  useEffect(() => {
    if (dueAfter === null) return undefined;
    hold('end');
    return () => hold(null);
  }, [dueAfter, hold]);
  return isEnding;
}
