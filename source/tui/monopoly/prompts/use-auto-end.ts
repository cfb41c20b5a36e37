import { useEffect } from 'react';
import { type MonopolyView, phaseOf } from '../../../games/monopoly/model/table.ts';
import { monopolyChoices } from '../../../games/monopoly/rules/choices.ts';
import { useStableHandler } from '../../hooks/use-stable-handler.ts';
import type { PlayAreaProps } from '../../play/play-area-props.ts';

/**
 * Ends the player's turn automatically, after any animation, when they can neither build nor unmortgage, provided that
 * their settings allow it and they are not looking at another page or square. Returns whether the turn is about to end.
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
    // Do not auto-end the turn in a game just restarted from a past position, since the player may want to trade.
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
