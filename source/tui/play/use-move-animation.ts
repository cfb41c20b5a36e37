import { useState } from 'react';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { type Animation, useAnimation } from '../hooks/use-animation.ts';
import { useViewport } from '../hooks/use-viewport.ts';

/** A view, and the number of the move after which it was seen. */
export interface SeenView<View> {
  readonly moveNumber: number;
  readonly view: View;
}

/**
 * Plays the latest move, and gives what was on screen before it. `framesOf` gets that view only if the move was the one
 * move made since. An undo plays nothing.
 */
export function useMoveAnimation<View, Frame extends { readonly ms: number }>(
  { moveNumber, view }: Pick<MatchSnapshot<View>, 'moveNumber' | 'view'>,
  isAnimated: boolean,
  framesOf: (before: View | null) => Frame[],
): Animation<Frame> & { readonly before: SeenView<View> } {
  const { isActive } = useViewport();
  const now = { moveNumber, view };
  const [last, setLast] = useState<{ before: SeenView<View>; now: SeenView<View>; frames: readonly Frame[] }>({
    before: now,
    now,
    frames: [],
  });
  let shown = last;
  if (last.now.moveNumber !== moveNumber) {
    const made = isAnimated && isActive ? moveNumber - last.now.moveNumber : 0;
    shown = { before: last.now, now, frames: made < 1 ? [] : framesOf(made === 1 ? last.now.view : null) };
    setLast(shown);
  }
  return { ...useAnimation(shown.frames), before: shown.before };
}
