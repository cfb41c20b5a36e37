import { useState } from 'react';
import type { MonopolyView, Table } from '../../games/monopoly/table.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { type Animation, useAnimation } from '../hooks/use-animation.ts';
import { useViewport } from '../hooks/use-viewport.ts';
import { type AnimationFrame, bannerFrames, moveFrames } from './animation.ts';

interface Shown {
  readonly moveNumber: number;
  readonly table: Table;
  readonly frames: readonly AnimationFrame[];
}

/** Plays the latest move. Of several at once, only the last one's banners play, and of an undo nothing does. */
export function useMoveAnimation(
  snapshot: MatchSnapshot<MonopolyView>,
  isAnimated: boolean,
): Animation<AnimationFrame> {
  const { log, moveNumber } = snapshot;
  const { table } = snapshot.view;
  const { isActive } = useViewport();
  const [last, setLast] = useState<Shown>({ moveNumber, table, frames: [] });
  let { frames } = last;
  if (last.moveNumber !== moveNumber) {
    const events = log[moveNumber] ?? [];
    const made = isAnimated && isActive ? moveNumber - last.moveNumber : 0;
    frames = [...(made === 1 ? moveFrames(events, last.table) : []), ...(made >= 1 ? bannerFrames(events, table) : [])];
    setLast({ moveNumber, table, frames });
  }
  return useAnimation(frames);
}
