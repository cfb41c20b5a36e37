import { useContext, useState } from 'react';
import { TerminalContext } from '../../terminal/context.ts';
import { type Animation, useAnimation } from '../hooks/use-animation.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** A player's view of the game as it was shown on screen, and the number of the move that produced it. */
export interface SeenView<View> {
  readonly moveNumber: number;
  readonly view: View;
}

/**
 * Animates the latest move. Returns the current animation frame, and `before`, the game state that was previously on
 * screen. `framesOf` builds the animation from that previous state. If several moves arrived at once, the state just
 * before the latest move was never shown, so `framesOf` is passed null. An undo is not animated.
 */
export function useMoveAnimation<View, Frame extends { readonly ms: number }>(
  { moveNumber, view }: SeenView<View>,
  isAnimated: boolean,
  framesOf: (before: View | null) => Frame[],
): Animation<Frame> & { readonly before: SeenView<View> } {
  const { isActive } = useViewport();
  const { isBusy } = useContext(TerminalContext);
  const now = { moveNumber, view };
  const [last, setLast] = useState<{ before: SeenView<View>; now: SeenView<View>; frames: readonly Frame[] }>({
    before: now,
    now,
    frames: [],
  });
  let shown = last;
  if (last.now.moveNumber !== moveNumber) {
    const made = isAnimated && isActive && !isBusy() ? moveNumber - last.now.moveNumber : 0;
    shown = { before: last.now, now, frames: made < 1 ? [] : framesOf(made === 1 ? last.now.view : null) };
    setLast(shown);
  }
  return { ...useAnimation(shown.frames), before: shown.before };
}
