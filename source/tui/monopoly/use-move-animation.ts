import { useState } from 'react';
import type { MonopolyView } from '../../games/monopoly/table.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { useAnimation } from '../hooks/use-animation.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { type AnimationFrame, framesOf } from './animation.ts';

const NO_FRAMES: readonly AnimationFrame[] = [];

/** The frame of the latest move that should show now, or null once it has played out. */
export function useMoveAnimation(snapshot: MatchSnapshot<MonopolyView>, isAnimated: boolean): AnimationFrame | null {
  const { log, moveNumber, view } = snapshot;
  const { isActive } = useViewport();
  const [latest, setLatest] = useState({ moveNumber, frames: NO_FRAMES });
  if (latest.moveNumber !== moveNumber) {
    // Not an undo, nor a move that was made behind another page. Of several at once, only the last one's moments play.
    const frames =
      isAnimated && isActive && moveNumber > latest.moveNumber ? framesOf(log[moveNumber] ?? [], view.table) : [];
    const isNext = moveNumber === latest.moveNumber + 1;
    setLatest({ moveNumber, frames: isNext ? frames : frames.filter(({ pending, card }) => pending === 0 && !card) });
  }
  return useAnimation(latest.moveNumber === moveNumber ? latest.frames : NO_FRAMES);
}
