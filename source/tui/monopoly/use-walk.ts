import { useEffect, useMemo, useRef, useState } from 'react';
import { range, wrapAround } from '../../core/lists.ts';
import type { MonopolyView } from '../../games/monopoly/table.ts';
import type { MatchSnapshot } from '../../match/snapshot.ts';
import { useKeys } from '../hooks/use-keys.ts';
import { useViewport } from '../hooks/use-viewport.ts';

const STEP_MS = 45;

/** A long walk, as from a card, takes longer steps so as to be over in about this many. */
const MAX_STEPS = 14;

/** A piece on its way. */
export interface MovingPiece {
  readonly seat: number;
  readonly position: number;
}

/** Where the piece that just moved should be drawn while it walks, or null. Any key finishes the walk. */
export function useWalk(
  { log, moveNumber }: MatchSnapshot<MonopolyView>,
  squares: number,
  isAnimated: boolean,
): MovingPiece | null {
  const { isActive } = useViewport();
  const events = log[moveNumber];
  const path = useMemo(
    () =>
      (events ?? [])
        .filter((event) => event.type === 'moved')
        .flatMap(({ seat, square, steps }) =>
          range(Math.abs(steps)).map((step) => ({
            seat,
            position: wrapAround(square - steps + Math.sign(steps) * step, squares),
          })),
        ),
    [events, squares],
  );
  // Only one move forward is walked: not an undo, a skip, or the last move of a game that has just been opened.
  const seen = useRef({ moveNumber, isForward: false });
  if (seen.current.moveNumber !== moveNumber)
    seen.current = { moveNumber, isForward: moveNumber === seen.current.moveNumber + 1 && isActive };
  const [walk, setWalk] = useState({ path, step: 0 });
  const step = walk.path === path ? walk.step : 0;
  const moving = isAnimated && seen.current.isForward ? (path[step] ?? null) : null;

  useEffect(() => {
    if (moving === null) return undefined;
    const timer = setTimeout(() => setWalk({ path, step: step + Math.ceil(path.length / MAX_STEPS) }), STEP_MS);
    return () => clearTimeout(timer);
  }, [moving, path, step]);
  useKeys(() => moving !== null && setWalk({ path, step: path.length }));
  return moving;
}
